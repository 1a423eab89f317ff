add_step(TITLE "A value of two parts"
    FILES gunbai/data/value_type.h gunbai/data/value.c POINTS 5)
