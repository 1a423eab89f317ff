add_step(TITLE "Until one is left" FILES old-maid/loop.c GIVEN old-maid/talk.c POINTS 8)
