add_step(TITLE "The game's verbs"
    FILES dominion/eval/zones.c
    GIVEN dominion/data/catalog.c dominion/data/game.c dominion/data/kingdom.c dominion/data/pile.c dominion/eval/deal.c
    NEEDS dominion/data/in_use.c
    POINTS 10)
