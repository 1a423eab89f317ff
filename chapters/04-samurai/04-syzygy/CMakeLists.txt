add_step(TITLE "Four in a line"
    FILES samurai/eval/syzygy.c
    GIVEN samurai/eval/lines.c
    POINTS 10)
