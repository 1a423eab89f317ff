add_step(TITLE "Cards as text" FILES old-maid/text.c POINTS 5)
