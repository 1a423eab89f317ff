add_step(TITLE "No card is ever lost" FILES old-maid/check.c POINTS 8)
