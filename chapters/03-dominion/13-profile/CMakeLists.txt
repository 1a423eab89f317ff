add_step(TITLE "Only the cards in use" FILES dominion/data/in_use.c POINTS 5)
