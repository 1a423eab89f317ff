add_step(TITLE "A deal from text" FILES old-maid/read.c POINTS 8)
