add_step(TITLE "Inside the fence"
    FILES samurai/eval/siege.c
    GIVEN samurai/eval/box.c samurai/eval/survey.c
    POINTS 15)
