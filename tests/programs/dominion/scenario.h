/* Some phases of a game, from one scene to another. scene.h has the notation. */
#ifndef TESTS_DOMINION_SCENARIO_H
#define TESTS_DOMINION_SCENARIO_H

#include <criterion/criterion.h>

#include "03-dominion/scene.h"
#include "dominion/eval/eval.h"

/* How many phases a scenario plays, from the start of player 0's turn. */
enum { ACTIONS = 2, BUYS, NIGHT, TURN, NEXT_START = TURN + 1, NEXT_TURN = 2 * TURN };

typedef struct {
    const char *before;
    int phases;
    const char *after;
} Scenario;

#define PLAY_ALL(scenarios) \
    play_all(scenarios, sizeof(scenarios) / sizeof((scenarios)[0]))

static inline void play_all(const Scenario *scenarios, size_t count)
{
    for (const Scenario *scenario = scenarios; scenario < scenarios + count;
         scenario++) {
        Game *game = scene_start(scenario->before);
        for (int i = 0; i < scenario->phases; i++) {
            eval_phase(game);
        }
        const char *actual = scene_describe(scenario->after);
        cr_expect_str_eq(actual, scenario->after,
                         "from {%s}\nexpected {%s}\n but got {%s}", scenario->before,
                         scenario->after, actual);
    }
}

#endif
