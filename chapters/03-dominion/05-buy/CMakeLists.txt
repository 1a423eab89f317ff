add_step(TITLE "One purchase at a time"
    FILES dominion/eval/buy.c
    GIVEN dominion/eval/offers.c
    POINTS 10)
