/* Where a strategy comes from. A word of the command line may be a file, one bot in an
   XML file, or the name of a strategy that is built into the program. */
#ifndef DOMINION_SOURCE_H
#define DOMINION_SOURCE_H

#include "common/embedded.h"
#include "common/text_file.h"
#include "dominion/strategy/strategy.h"

#define SHIPPED_STRATEGIES "dominion/strategies/"
#define SHIPPED_EXPERIMENTS "dominion/experiments/"

typedef struct {
    TextFile file;
    bool is_xml;
    char *bot; /* which of the XML file's; NULL if none was named */
} Source;

/* A path is taken from the folder of the file `beside`, unless that is NULL.
   On failure there is nothing to free. */
bool source_open(Source *source, const char *word, const char *beside,
                 Problem *problem);

/* Reads it, as often as need be. The strategy has a name. `overrides` may be NULL. */
bool source_read(Source *source, const Catalog *catalog, const Parameters *overrides,
                 Strategy *strategy, Problem *problem);

void source_free(Source *source);

/* Reads the file that `word` names, or else the shipped one in that folder. */
bool source_find(TextFile *file, const char *word, const char *beside,
                 const char *folder, Problem *problem);

/* A shipped file by its stem, spelt as scan_match allows; or NULL. */
const EmbeddedFile *source_shipped(const char *folder, const char *word);

/* Says that there is no such file, and which shipped one is near. Returns false. */
bool source_refuse(const char *word, const char *folder, Problem *problem);

/* A path without its folder or its ending, for the caller to free. */
char *source_stem(const char *path);

/* Where `word` is, as seen from the file `beside`. For the caller to free. */
char *source_path(const char *word, const char *beside);

#endif
