add_step(TITLE "A contest of your own" FILES gunbai/contest/contest.c POINTS 8)
