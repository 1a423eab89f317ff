/* Lesson:   chapters/04-samurai/10-bot/README.md
   Contract: solutions/samurai/loop/bot.h */
#include "samurai/loop/bot.h"

#include <limits.h>
#include <stdlib.h>

#include "common/memory.h"
#include "samurai/eval/eval.h"

struct Bot {
    /* TODO: replace this member with what the bot needs to think with. */
    int nothing_yet;
};

Bot *bot_new(Rules rules)
{
    /* TODO: allocate the bot, and all that it will need. */
    return NULL;
}

void bot_free(Bot *bot)
{
    /* TODO: what it holds first, and then the bot itself. */
}

Team bot_team(Bot *bot)
{
    /* TODO: pair the bot with a static function of yours that gives its Answer. */
    return (Team){0};
}
