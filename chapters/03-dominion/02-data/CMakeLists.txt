add_step(TITLE "Counting, not listing"
    FILES dominion/data/world_type.h dominion/data/world.c
    POINTS 5)
