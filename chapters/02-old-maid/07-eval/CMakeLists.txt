add_step(TITLE "One draw" FILES old-maid/eval.c POINTS 8)
