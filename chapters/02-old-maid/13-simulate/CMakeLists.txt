add_step(TITLE "Is it fair?" FILES old-maid/simulate.c POINTS 5)
