/* Lesson:   chapters/03-dominion/09-print/README.md
   Contract: solutions/dominion/print/trace.h */
#include "dominion/print/trace.h"

void trace_note(Story *story, const Game *game, News news)
{
    /* TODO: keep the news that belongs in the story. */
}

/* TODO: a function that prints a story, and one that a Watcher can hear with. */

Watcher trace_watcher(Trace *trace)
{
    /* TODO: that function, and what it needs to be handed back. */
    return (Watcher){0};
}
