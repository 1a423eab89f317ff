/* Where a strategy comes from. A word of the command line may be a file, one bot in an
   XML file, or the name of a shipped strategy. */
#ifndef DOMINION_SOURCE_H
#define DOMINION_SOURCE_H

#include "common/text_file.h"
#include "dominion/strategy/strategy.h"

typedef struct {
    TextFile file;
    bool is_xml;
    char *bot; /* which of the XML file's; NULL if none was named */
} Source;

/* A path is taken from the folder of the file `beside`, unless that is NULL.
   On failure there is nothing to free. */
bool source_open(Source *source, const char *word, const char *beside,
                 Problem *problem);

/* Reads the strategy, which will have a name. `file` then keeps only the text that
   counted: no comments, and no other bots. One that has params can be read again, with
   other `overrides`; those may be NULL. */
bool source_read(Source *source, const Catalog *catalog, const Parameters *overrides,
                 Strategy *strategy, Problem *problem);

void source_free(Source *source);

#endif
