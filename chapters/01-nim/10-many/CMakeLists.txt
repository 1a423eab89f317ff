add_step(TITLE "Back to the data" FILES nim/table_type.h nim/table.c POINTS 5)
