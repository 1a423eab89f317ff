add_step(TITLE "One line, one number" FILES common/number.c POINTS 8)
