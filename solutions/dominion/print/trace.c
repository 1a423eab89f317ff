#include "dominion/print/trace.h"

void trace_note(Story *story, const Game *game, News news)
{
    if (news.player != game->player) {
        return;
    }
    switch (news.kind) {
    case NEWS_TURN:
        *story = (Story){.awaited = NO_CARD};
        break;
    case NEWS_PLAY:
        runs_add(&story->plays, news.card, news.amount);
        break;
    case NEWS_COINS:
        story->coins = news.amount;
        break;
    case NEWS_BUY:
        runs_add(&story->buys, news.card, 1);
        story->awaited = news.card;
        break;
    case NEWS_GAIN:
        if (news.card == story->awaited) {
            story->awaited = NO_CARD;
        } else {
            runs_add(&story->gains, news.card, 1);
        }
        break;
    case NEWS_TRASH:
        runs_add(&story->trashes, news.card, 1);
        break;
    default:
        break;
    }
}

static void add_part(Buffer *line, Message label, const Runs *runs, const Game *game,
                     Language language)
{
    if (runs->count > 0) {
        buffer_printf(line, "; %s ", message(label, language));
        runs_write(line, runs, game, language);
    }
}

static void print_story(const Trace *trace, const Game *game)
{
    const Story *story = &trace->story;
    const Language language = trace->language;
    Buffer line = {0};
    buffer_printf(&line, message(MESSAGE_TURN, language),
                  game->seats[game->player].turns, game->player + 1);
    buffer_printf(&line, ": %s %d", message(MESSAGE_COINS, language), story->coins);
    add_part(&line, MESSAGE_PLAYS, &story->plays, game, language);
    add_part(&line, MESSAGE_BUYS, &story->buys, game, language);
    add_part(&line, MESSAGE_GAINS, &story->gains, game, language);
    add_part(&line, MESSAGE_TRASHES, &story->trashes, game, language);
    fprintf(trace->out, "%s\n", buffer_text(&line));
    buffer_free(&line);
}

static void hear(void *context, const Game *game, News news)
{
    Trace *trace = context;
    trace_note(&trace->story, game, news);
    if (news.kind == NEWS_CLEANUP) {
        print_story(trace, game);
    }
}

Watcher trace_watcher(Trace *trace)
{
    return (Watcher){.hear = hear, .context = trace};
}
