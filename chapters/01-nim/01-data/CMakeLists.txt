add_step(TITLE "What the game must know" FILES nim/world_type.h nim/world.c POINTS 5)
