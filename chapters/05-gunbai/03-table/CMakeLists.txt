add_step(TITLE "The only container" FILES gunbai/data/table.c POINTS 12)
