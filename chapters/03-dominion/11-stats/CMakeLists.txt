add_step(TITLE "How sure are we?" FILES dominion/run/summary.c POINTS 5)
