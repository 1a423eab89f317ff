add_step(TITLE "Instructions are data" FILES gunbai/data/code.c POINTS 6)
