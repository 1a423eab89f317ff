/* Lesson:   chapters/04-samurai/08-read/README.md
   Contract: solutions/samurai/read/map.h */
#include "samurai/read/map.h"

#include <ctype.h>

void map_print(Buffer *out, const World *world)
{
    /* TODO: a line for each row. */
}

bool map_read_row(World *world, int y, Place line, Problem *problem)
{
    /* TODO: go through line.length characters, and count the cells. */
    return problem_at(problem, line, "map_read_row is not written yet");
}
