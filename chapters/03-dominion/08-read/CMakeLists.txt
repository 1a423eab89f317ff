add_step(TITLE "A strategy from a file"
    FILES dominion/read/read.c
    GIVEN dominion/read/formula.c dominion/read/heading.c dominion/read/scanner.c
    POINTS 10)
