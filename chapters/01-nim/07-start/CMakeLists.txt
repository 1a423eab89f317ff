add_step(TITLE "A whole program" FILES nim/start.c POINTS 5)
