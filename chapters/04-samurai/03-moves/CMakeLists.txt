add_step(TITLE "Everyone at once"
    FILES samurai/eval/moves.c
    POINTS 10)
