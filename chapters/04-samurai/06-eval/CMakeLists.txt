add_step(TITLE "One turn"
    FILES samurai/eval/eval.c
    GIVEN samurai/data/luck.c samurai/data/position.c
        samurai/eval/referee.c samurai/eval/score.c
    POINTS 10)
