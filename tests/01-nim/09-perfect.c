#include "nim/perfect.h"
#include "support/step.h"

STEP_SUITE(perfect);

enum { HEAPS = 200 };

/* A full search, from the smallest heap up: the take that wins from each heap, or 0. */
static void search(int max_take, int winning_take[HEAPS])
{
    winning_take[0] = -1; /* already won */
    for (int stones = 1; stones < HEAPS; stones++) {
        winning_take[stones] = 0;
        for (int take = 1; take <= max_take && take <= stones; take++) {
            if (winning_take[stones - take] == 0) {
                winning_take[stones] = take;
            }
        }
    }
}

Test(perfect, the_search_knows_who_wins)
{
    static const int max_takes[] = {3, 1, 2, 4, 7};
    for (size_t i = 0; i < sizeof max_takes / sizeof *max_takes; i++) {
        int winning_take[HEAPS];
        search(max_takes[i], winning_take);
        for (int stones = 0; stones <= 17; stones++) {
            trying("perfect_can_win(%d, %d)", stones, max_takes[i]);
            advise(stones == 0 ? "The other player has just taken the last stone."
                               : NULL);
            expect_bool(winning_take[stones] != 0,
                        perfect_can_win(stones, max_takes[i]));
        }
    }
}

static void takes(int stones, int max_take, int expected, const char *why)
{
    trying("perfect_take(%d, %d)", stones, max_take);
    advise(why);
    expect_int(expected, perfect_take(stones, max_take));
}

Test(perfect, the_rule_agrees_with_a_full_search)
{
    takes(4, 3, 3, "That leaves the last stone to the other player.");
    for (int max_take = 1; max_take <= 12; max_take++) {
        int winning_take[HEAPS];
        search(max_take, winning_take);
        for (int stones = 2; stones < HEAPS; stones++) {
            if (winning_take[stones] == 0) {
                takes(stones, max_take, 1, "No take wins from here, so take 1.");
            } else {
                takes(stones, max_take, winning_take[stones], NULL);
            }
        }
    }
}

Test(perfect, the_rule_is_quick_on_any_heap)
{
    takes(1000000, 3, 3, NULL);
    takes(999997, 3, 1, NULL);
    takes(1000000, 1000, 1, NULL);
    takes(1000000, 1000000, 999999, NULL);
}
