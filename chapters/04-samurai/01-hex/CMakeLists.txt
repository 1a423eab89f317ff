add_step(TITLE "Six neighbours"
    FILES samurai/data/hex.c
    POINTS 5)
