/* The half of setup.c that lays the table: the piles, and the cards that are dealt. */
#ifndef DOMINION_TABLE_SETUP_H
#define DOMINION_TABLE_SETUP_H

#include "dominion/read/scanner.h"
#include "dominion/study/trial.h"

enum { MOST_PILE = 200 };

/* What is gathered from the settings before the kingdom can be made. */
typedef struct {
    Trial *trial;
    CardSet cards;   /* all that have been named */
    CardSet resized; /* those that have an entry in `pile_sizes` */
    int pile_sizes[CARD_LIMIT];
    unsigned originals;
    int opening_count;
    int openings[MOST_PLAYERS]; /* the Coppers in a first hand; 0 leaves it to luck */
    bool has_deck[MOST_PLAYERS];
    bool replaces; /* the setting that was read last has undone an earlier one */
} Setup;

/* A card that has a pile. The game will have that pile. */
bool setup_scan_pile(Setup *setup, Scanner *scanner, Card *card, Problem *problem);

/* Reads "2:" as player 1. If there is no such prefix, `*player` is left alone. */
bool setup_scan_player(const Setup *setup, Scanner *scanner, int *player,
                       Problem *problem);

/* Each reads the value of the key that it is named for. */
bool setup_kingdom(Setup *setup, Scanner *scanner, Problem *problem);
bool setup_pile(Setup *setup, Scanner *scanner, Problem *problem);
bool setup_original(Setup *setup, Scanner *scanner, Problem *problem);
bool setup_deck(Setup *setup, Scanner *scanner, Problem *problem);
bool setup_opening(Setup *setup, Scanner *scanner, Problem *problem);
bool setup_draw(Setup *setup, Scanner *scanner, Problem *problem);

/* Once all are read: makes the trial's kingdom and deals, and points its plan
   at them. */
bool setup_table(Setup *setup, const Settings *settings, Problem *problem);

#endif
