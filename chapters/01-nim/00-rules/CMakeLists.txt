add_step(TITLE "The rules in numbers" FILES nim/rules.c POINTS 3)
