add_step(TITLE "Seats go round" FILES old-maid/ring.c POINTS 5)
