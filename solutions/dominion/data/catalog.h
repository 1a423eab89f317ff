/* Every card that the program knows: its own, and then those of a user's file. */
#ifndef DOMINION_CATALOG_H
#define DOMINION_CATALOG_H

#include "common/language.h"
#include "dominion/data/cards.h"

enum { MOST_COST = 20 };

typedef struct {
    int count;
    CardInfo cards[CARD_LIMIT]; /* the names are on loan */
} Catalog;

/* The program's own cards. */
Catalog catalog_standard(void);

/* The cards that are of at least one of these kinds. */
CardSet catalog_of_kind(const Catalog *catalog, unsigned kinds);

const char *catalog_name(const Catalog *catalog, Card card, Language language);

/* What a card adds to a deck's `money`: a rough worth, by which strategies steer. */
int catalog_money(const Catalog *catalog, Card card);

#endif
