add_step(TITLE "Rules as data"
    FILES dominion/strategy/rules.c
    GIVEN dominion/strategy/bot.c dominion/strategy/condition.c
        dominion/strategy/defaults.c dominion/strategy/quantity.c
        dominion/strategy/shortlist.c dominion/strategy/strategy.c
    POINTS 5)
