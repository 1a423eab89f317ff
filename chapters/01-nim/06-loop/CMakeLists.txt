add_step(TITLE "Print, read, eval" FILES nim/loop.c
    GIVEN nim/seating.c NEEDS nim/perfect.c nim/table.c POINTS 8)
