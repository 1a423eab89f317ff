add_step(TITLE "Throwing pairs away" FILES old-maid/pairs.c POINTS 5)
