add_step(TITLE "Fifty-three, shuffled" FILES old-maid/deck.c POINTS 8)
