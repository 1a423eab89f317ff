add_step(TITLE "Free it all at once" FILES gunbai/data/arena.c POINTS 6)
