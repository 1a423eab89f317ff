add_step(TITLE "Luck that repeats" FILES common/random.c POINTS 8)
