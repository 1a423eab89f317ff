add_step(TITLE "Showing the world" FILES nim/print.c POINTS 5)
