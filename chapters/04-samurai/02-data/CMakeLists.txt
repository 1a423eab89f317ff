add_step(TITLE "The field"
    FILES samurai/data/world_type.h samurai/data/world.c
    GIVEN samurai/data/board.c samurai/data/profile.c
        samurai/data/query.c
    POINTS 10)
