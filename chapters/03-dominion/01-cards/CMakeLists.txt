add_step(TITLE "The card library" FILES dominion/data/cards.c POINTS 5)
