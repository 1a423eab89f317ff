add_step(TITLE "Watching a game"
    FILES dominion/print/trace.c
    GIVEN dominion/print/messages.c dominion/print/runs.c
    POINTS 5)
