add_step(TITLE "A stack of our own" FILES gunbai/eval/calls.c POINTS 10)
