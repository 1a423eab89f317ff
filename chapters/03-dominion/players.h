/* For this chapter's examples: a strategy from a string. */
#ifndef DOMINION_PLAYERS_H
#define DOMINION_PLAYERS_H

#include <stdlib.h>
#include <string.h>

#include "dominion/read/read.h"
#include "dominion/strategy/bot.h"

#define BIG_MONEY "buy Province\n buy Gold\n buy Silver"
#define ONE_SMITHY \
    "buy Province\n buy Gold\n buy Smithy if count(Smithy) == 0\n buy Silver"

/* Free it with strategy_free. */
static inline Strategy strategy_from(const char *text)
{
    const Catalog catalog = catalog_standard();
    Problem problem;
    TextFile file;
    Strategy strategy;
    if (!text_file_from(&file, "text", text, strlen(text), &problem) ||
        !read_strategy(&file, &catalog, NULL, &strategy, &problem)) {
        exit(problem_report("example", &problem));
    }
    text_file_free(&file);
    return strategy;
}

/* The basic piles, and Smithy. */
static inline Kingdom smithy_kingdom(int players)
{
    const Catalog catalog = catalog_standard();
    return kingdom_new(&catalog, players, set_of(SMITHY));
}

#endif
