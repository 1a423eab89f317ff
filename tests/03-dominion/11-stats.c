#include <math.h>
#include <string.h>

#include "dominion/run/summary.h"
#include "support/step.h"

STEP_SUITE(stats);

/* A game of two, with player 0's result. Player 2's place holds rubbish. */
static void add(Summary *summary, int turns, Result result)
{
    const Result other =
        result == RESULT_NONE ? result : RESULT_WIN + RESULT_LOSS - result;
    trying("summary_add");
    summary_add(summary, &(Outcome){.finished = result != RESULT_NONE,
                                    .players = 2,
                                    .turns = turns,
                                    .points = {turns, -3, 99},
                                    .results = {result, other, RESULT_WIN}});
}

static const char *describe(Estimate estimate)
{
    return shown("{%lld games, mean %.4f, sd %.4f, from %.4f to %.4f}", estimate.count,
                 estimate.mean, estimate.sd, estimate.ci95[0], estimate.ci95[1]);
}

Test(stats, five_games_add_up)
{
    Summary summary = {0};
    add(&summary, 15, RESULT_WIN);
    add(&summary, 17, RESULT_WIN);
    add(&summary, 17, RESULT_TIE);
    add(&summary, 19, RESULT_LOSS);
    add(&summary, 61, RESULT_NONE);
    const char *games = "after wins in 15 and 17 turns, a tie in 17, a loss in 19 and "
                        "an unfinished game,";
    trying("the summary, %s", games);
    expect_same(
        "{5 games, 1 unfinished, 2 ended on turn 17, 0 on turn 61}",
        shown("{%lld games, %lld unfinished, %lld ended on turn 17, %lld on turn 61}",
              summary.games, summary.unfinished, summary.ended_on[17],
              summary.ended_on[61]));
    expect_that(summary.results[0][RESULT_WIN] == 2 &&
                    summary.results[1][RESULT_LOSS] == 2 &&
                    summary.results[1][RESULT_NONE] == 1,
                "should count each player's result in every game");
    expect_that(summary.points[0].total == 129 && summary.points[1].total == -15,
                "should add each player's points in every game");
    expect_that(summary.points[2].count == 0 && summary.results[2][RESULT_WIN] == 0,
                "should count nothing for a third player");
    trying("summary_turns, %s", games);
    expect_same(describe(sums_estimate(&(Sums){4, 68, 1164})),
                describe(summary_turns(&summary)));
    for (int player = 0; player < 2; player++) {
        const Sums halves = player == 0 ? (Sums){5, 5, 9} : (Sums){5, 3, 5};
        trying("summary_score for player %d, %s", player, games);
        expect_same(describe(estimate_scaled(sums_estimate(&halves), 0.5)),
                    describe(summary_score(&summary, player)));
    }
    for (int turn = 14; turn < 20; turn++) {
        trying("summary_finished_by turn %d, %s", turn, games);
        expect_same(
            describe(share_estimate((turn >= 15) + 2 * (turn >= 17) + (turn >= 19), 5)),
            describe(summary_finished_by(&summary, turn)));
    }
}

static void has_median(const Summary *summary, const char *games, int expected)
{
    trying("summary_median of %s", games);
    expect_int(expected, summary_median(summary));
}

Test(stats, the_median_counts_the_unfinished)
{
    Summary summary = {0};
    has_median(&summary, "no games", -1);
    add(&summary, MOST_TURNS, RESULT_WIN);
    has_median(&summary, "{1000}", MOST_TURNS);
    add(&summary, 0, RESULT_WIN);
    has_median(&summary, "{0, 1000}", 0);
    trying("summary_turns of {0, 1000}");
    expect_near(500, summary_turns(&summary).mean, 1e-9);
    trying("summary_finished_by turn 0, of {0, 1000},");
    expect_near(0.5, summary_finished_by(&summary, 0).mean, 1e-9);
    add(&summary, 9, RESULT_WIN);
    has_median(&summary, "{0, 9, 1000}", 9);
    add(&summary, 30, RESULT_NONE);
    add(&summary, 30, RESULT_NONE);
    has_median(&summary, "{0, 9, 1000} and two unfinished", MOST_TURNS);
    add(&summary, 30, RESULT_NONE);
    add(&summary, 30, RESULT_NONE);
    has_median(&summary, "{0, 9, 1000} and four unfinished", -1);
    summary = (Summary){.games = 1000000000000, .ended_on[20] = 1000000000000};
    has_median(&summary, "a million million games of 20 turns", 20);
    trying("summary_finished_by turn 20, of those games,");
    expect_near(1, summary_finished_by(&summary, 20).mean, 1e-9);
}

Test(stats, merging_is_the_same_as_adding)
{
    Summary whole = {0};
    Summary parts[3] = {{0}};
    for (int i = 0; i < 600; i++) {
        Outcome outcome = {.finished = i % 7 != 0,
                           .players = MOST_PLAYERS,
                           .turns = i % 2 == 0 ? any_between(0, 9)
                                               : MOST_TURNS - any_between(0, 9)};
        for (int player = 0; player < MOST_PLAYERS; player++) {
            outcome.points[player] = any_between(-10, 60);
            outcome.results[player] =
                outcome.finished ? any_between(RESULT_LOSS, RESULT_WIN) : RESULT_NONE;
        }
        trying("summary_add");
        summary_add(&whole, &outcome);
        summary_add(&parts[any_between(0, 2)], &outcome);
    }
    trying("summary_merge of three parts of 600 games");
    summary_merge(&parts[0], &parts[2]);
    summary_merge(&parts[0], &parts[1]);
    expect_that(parts[0].games == 600 && parts[0].unfinished == 86,
                "should count 600 games, 86 unfinished");
    expect_that(memcmp(whole.ended_on, parts[0].ended_on, sizeof whole.ended_on) == 0,
                "should add every element of ended_on, from 0 to MOST_TURNS");
    expect_that(memcmp(whole.results, parts[0].results, sizeof whole.results) == 0,
                "should add every result of every player");
    for (int player = 0; player < MOST_PLAYERS; player++) {
        expect_same(describe(sums_estimate(&whole.points[player])),
                    describe(sums_estimate(&parts[0].points[player])));
    }
}
