add_step(TITLE "The table" FILES old-maid/world_type.h old-maid/world.c POINTS 5)
