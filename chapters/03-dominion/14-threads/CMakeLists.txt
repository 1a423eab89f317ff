add_step(TITLE "All the cores" FILES dominion/run/batch.c POINTS 5)
