add_step(TITLE "Drawing the field"
    FILES samurai/print/draw.c
    GIVEN samurai/print/screen.c
    POINTS 5)
