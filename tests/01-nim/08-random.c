#include <inttypes.h>

#include "common/random.h"
#include "support/step.h"

STEP_SUITE(random);

static uint64_t any_state(void)
{
    return (uint64_t)any_between(0, INT32_MAX) << 33 |
           (uint64_t)any_between(0, INT32_MAX);
}

static void expect_roll(Roll expected, Roll actual)
{
    const char *form = "{value %" PRIu32 ", next state %" PRIu64 "}";
    expect_same(shown(form, expected.value, expected.next.state),
                shown(form, actual.value, actual.next.state));
}

static void scrambles(uint64_t bits, uint64_t expected)
{
    trying("random_scramble(%" PRIu64 ")", bits);
    expect_unsigned(expected, random_scramble(bits));
}

/* The last of these is SplitMix64's well-known first number from the seed 0. */
Test(random, scrambling_follows_the_recipe)
{
    scrambles(1, 6238072747940578789U);
    scrambles(2, 15839785061582574730U);
    scrambles(UINT64_MAX, 13029008266876403067U);
    scrambles(RANDOM_STEP, 0xe220a8397b1dcdaf);
}

Test(random, a_roll_steps_the_state_and_scrambles_it)
{
    trying("random_roll({state 0})");
    expect_roll((Roll){0xe220a839, {RANDOM_STEP}}, random_roll((Random){0}));
    for (int i = 0; i < 100; i++) {
        const Random random = {any_state()};
        const Random next = {random.state + RANDOM_STEP};
        trying("random_roll({state %" PRIu64 "})", random.state);
        expect_roll((Roll){(uint32_t)(random_scramble(next.state) >> 32), next},
                    random_roll(random));
    }
}

static void follows_the_recipe(uint32_t n, Random random)
{
    const uint64_t range = (uint64_t)UINT32_MAX + 1;
    trying("random_below(%" PRIu32 ", {state %" PRIu64 "})", n, random.state);
    advise("Here the first roll is not one of those left over, so keep it.\n"
           "Is your 2 to the 32nd a shift? In C, ^ is xor.");
    Roll roll = random_roll(random);
    for (int i = 0; i < 100 && (uint64_t)roll.value * n % range < range % n; i++) {
        advise("Here the first roll is one of those left over, so roll again.\nIs your "
               "2 to the 32nd a shift? In C, ^ is xor.");
        roll = random_roll(roll.next);
    }
    roll.value = (uint32_t)((uint64_t)roll.value * n / range);
    expect_roll(roll, random_below(n, random));
}

Test(random, a_roll_is_scaled_to_below_n)
{
    trying("random_below(6, {state 0})");
    expect_roll((Roll){5, {RANDOM_STEP}}, random_below(6, (Random){0}));
    for (uint32_t n = 1; n <= 200; n++) {
        follows_the_recipe(n, (Random){any_state()});
    }
}

/* With n this large a quarter of the rolls are left over, and the bias is plain. */
Test(random, no_value_is_likelier_than_another)
{
    enum { ROLLS = 3000 };
    const uint32_t n = 3U << 30;
    Random random = {1};
    int multiples_of_three = 0;
    for (int i = 0; i < ROLLS; i++) {
        follows_the_recipe(n, random);
        follows_the_recipe(1U << 31, random);
        const Roll roll = random_below(n, random);
        multiples_of_three += roll.value % 3 == 0;
        random = roll.next;
    }
    trying("The share of multiples of three from random_below(%" PRIu32 ", ...)", n);
    expect_near(1.0 / 3, (double)multiples_of_three / ROLLS, 0.04);
}

Test(random, a_stream_depends_on_its_seed_and_its_index)
{
    trying("random_stream(0, 1).state");
    expect_unsigned(6238072747940578789U, random_stream(0, 1).state);
    for (uint64_t index = 0; index < 50; index++) {
        const uint64_t seed = any_state();
        trying("random_stream(%" PRIu64 ", %" PRIu64 ").state", seed, index);
        expect_unsigned(random_scramble(random_scramble(seed) + index),
                        random_stream(seed, index).state);
    }
}
