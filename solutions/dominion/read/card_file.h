/* Plain cards from a user's file. book/manual/dominion-cards.md has the format. */
#ifndef DOMINION_CARD_FILE_H
#define DOMINION_CARD_FILE_H

#include "common/options.h"
#include "dominion/data/catalog.h"

/* A catalog, and the names that it has on loan. */
typedef struct {
    Catalog catalog;
    char *names[CARD_LIMIT][LANGUAGE_COUNT];
    char **paths; /* of the files that were read */
    size_t path_count;
    Buffer warnings;
} Collection;

/* The program's own cards. */
Collection collection_new(void);

/* Adds the cards of a file. Free the collection even if this fails. */
bool collection_read(Collection *collection, const char *path, Problem *problem);

/* For a command that has no Settings: the option --cards FILE, and the reading of all
   that it names. Warnings go to standard error. */
Option collection_option(Words *paths);
bool collection_read_all(Collection *collection, Words paths, Problem *problem);

void collection_free(Collection *collection);

#endif
