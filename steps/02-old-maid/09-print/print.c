/* Lesson:   chapters/02-old-maid/09-print/README.md
   Contract: solutions/old-maid/print.h */
#include "old-maid/print.h"

#include <stdlib.h>
#include <string.h>

#include "common/buffer.h"
#include "common/memory.h"
#include "old-maid/messages.h"
#include "old-maid/text.h"

char *story_join(const char *first, const char *second)
{
    /* TODO: measure both strings, get that much memory, and fill it. */
    return NULL;
}

char *story_draw(Console console, Turn turn)
{
    /* TODO: fill in MESSAGE_DRAW, hiding the card if the person did not see it. */
    return NULL;
}

char *story_discard(Console console, int seat, Hand pairs)
{
    /* TODO: fill in MESSAGE_DISCARD. Even an empty story will be given to free. */
    return NULL;
}

char *story_hands(Console console, const World *world)
{
    /* TODO: join a line for each seat, freeing each string that you have done with. */
    return NULL;
}

World print_turn(Console console, World world)
{
    /* TODO: make the three stories, print them and free them. */
    return world;
}
