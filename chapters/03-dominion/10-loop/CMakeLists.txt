add_step(TITLE "Alone or against someone"
    FILES dominion/run/loop.c
    GIVEN dominion/run/plan.c
    POINTS 5)
