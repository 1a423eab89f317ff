add_step(TITLE "Looking ahead"
    FILES samurai/loop/bot.c
    POINTS 15)
