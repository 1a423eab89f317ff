add_step(TITLE "Some cards" FILES old-maid/hand_type.h old-maid/hand.c
    GIVEN old-maid/peek.c POINTS 5)
