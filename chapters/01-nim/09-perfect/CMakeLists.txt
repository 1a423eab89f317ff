add_step(TITLE "A player who cannot lose" FILES nim/perfect.c POINTS 5)
