add_step(TITLE "A joker is not a jack" FILES old-maid/card_type.h old-maid/card.c POINTS 5)
