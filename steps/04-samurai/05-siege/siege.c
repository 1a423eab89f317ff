/* Lesson:   chapters/04-samurai/05-siege/README.md
   Contract: solutions/samurai/eval/siege.h */
#include "samurai/eval/siege.h"

int siege_find(const World *world, const Territory *territory, Flood flood,
               Cell *captured)
{
    /* TODO: dry the box, wet its shore, spread the water, and list what is dry. */
    return 0;
}
