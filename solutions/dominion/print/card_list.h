/* What the cards do, in our own words. */
#ifndef DOMINION_CARD_LIST_H
#define DOMINION_CARD_LIST_H

#include "common/buffer.h"
#include "dominion/data/catalog.h"

/* Adds two or three lines for each of the cards. Its name in `language` comes first. */
void card_list_write(Buffer *out, const Catalog *catalog, CardSet cards,
                     Language language);

#endif
