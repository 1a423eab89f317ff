/* Cards in the order that they came, with neighbours that are alike counted together:
   "Village, 2 Smithy, 4 Copper". `Runs runs = {0};` has none. */
#ifndef DOMINION_RUNS_H
#define DOMINION_RUNS_H

#include "common/buffer.h"
#include "dominion/data/game.h"

enum { MOST_RUNS = 128 };

typedef struct {
    int count;
    struct {
        uint16_t card, copies;
    } items[MOST_RUNS];
} Runs;

/* Adding no copies changes nothing. In a huge turn order is lost, but no card is. */
void runs_add(Runs *runs, Card card, int copies);

/* The cards in one of a player's zones. */
Runs runs_of_zone(const Game *game, int player, Zone zone);

/* Adds them as text. */
void runs_write(Buffer *out, const Runs *runs, const Game *game, Language language);

#endif
