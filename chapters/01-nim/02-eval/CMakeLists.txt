add_step(TITLE "A filter" FILES nim/eval.c POINTS 5)
