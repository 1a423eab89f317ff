add_step(TITLE "The story of a turn" FILES old-maid/print.c
    GIVEN old-maid/messages.c POINTS 8)
