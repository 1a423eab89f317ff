add_step(TITLE "Which threshold is best?" FILES dominion/run/sweep.c POINTS 10)
