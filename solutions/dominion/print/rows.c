#include "dominion/print/rows.h"

#include "common/escape.h"
#include "dominion/eval/score.h"

char *rows_prefix(const char *trial, const char *variant)
{
    Buffer prefix = {0};
    escape_csv(&prefix, trial);
    buffer_add(&prefix, ",");
    escape_csv(&prefix, variant);
    buffer_add(&prefix, ",");
    return buffer_release(&prefix);
}

/* `scratch` is lent so that a row need not allocate for every field. */
static void add_runs(Buffer *out, Buffer *scratch, const Runs *runs, const Game *game,
                     Language language)
{
    if (runs->count > 0) {
        const size_t start = scratch->length;
        runs_write(scratch, runs, game, language);
        escape_csv(out, buffer_text(scratch) + start);
    }
    buffer_add(out, ",");
}

void rows_add_game(Buffer *out, const Row *row, const Game *game,
                   const Outcome *outcome, int player)
{
    static const char *const RESULTS[RESULT_COUNT] = {"unfinished", "loss", "tie",
                                                      "win"};
    const bool is_done_alone = outcome->players == 1 && outcome->finished;
    buffer_printf(out, "%s%lld,%d,", row->prefix, row->game, player + 1);
    escape_csv(out, row->names[player]);
    buffer_printf(out, ",%d,%d,%s,%d,", player == outcome->first,
                  game->seats[player].turns,
                  is_done_alone ? "finished" : RESULTS[outcome->results[player]],
                  outcome->points[player]);
    const Runs cards = runs_of_zone(game, player, ZONE_OWNED);
    Buffer scratch = {0};
    add_runs(out, &scratch, &cards, game, row->language);
    buffer_free(&scratch);
    buffer_add(out, "1\n");
}

void rows_add_turn(Buffer *out, const Row *row, const Game *game, const Story *story)
{
    const Seat *seat = &game->seats[game->player];
    buffer_printf(out, "%s%lld,%d,%d,%d,%d,%d,", row->prefix, row->game,
                  game->player + 1, seat->turns, story->coins, seat->coffers,
                  score_points(game, game->player));
    Buffer scratch = {0};
    add_runs(out, &scratch, &story->plays, game, row->language);
    add_runs(out, &scratch, &story->buys, game, row->language);
    add_runs(out, &scratch, &story->gains, game, row->language);
    add_runs(out, &scratch, &story->trashes, game, row->language);
    buffer_free(&scratch);
    buffer_add(out, "1\n");
}
