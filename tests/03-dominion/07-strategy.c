#include "03-dominion/expect_scene.h"
#include "dominion/strategy/rules.h"

STEP_SUITE(strategy);

/* AddressSanitizer calls this. Left to itself, it would stop the program where realloc
   should give NULL. */
const char *__asan_default_options(void); /* NOLINT: the name is its own */
const char *__asan_default_options(void)  /* NOLINT */
{
    return "allocator_may_return_null=1";
}

/* It has two branches, and so free alone would not release it. */
static Condition *provinces_at_most(int left)
{
    const Quantity supply = {.measure = MEASURE_SUPPLY, .card = PROVINCE};
    Condition *few = condition_join(OPERATOR_AT_MOST, condition_quantity(supply),
                                    condition_number(left));
    return condition_join(OPERATOR_AND, few, condition_number(1));
}

static void add(Rules *rules, Card card, Condition *condition)
{
    const size_t before = rules->count;
    trying("rules_add to a list of %zu", before);
    advise("It fails only if memory runs out. Grow the list only when it is full.");
    expect_bool(true, rules_add(rules, (Rule){card, condition, before + 1}));
    advise(NULL);
    expect_that(rules->count == before + 1, "should make count %zu, but it is %zu",
                before + 1, rules->count);
    expect_that(rules->capacity >= rules->count,
                "should keep capacity at least as large as count");
}

static void release(Rules *rules)
{
    trying("rules_free");
    rules_free(rules);
    expect_that(rules->items == NULL && rules->count == 0 && rules->capacity == 0,
                "should leave the list as {0}");
}

Test(strategy, the_list_grows_and_keeps_its_order)
{
    Rules rules = {0};
    release(&rules);
    for (int round = 0; round < 2; round++) {
        int moves = 0;
        for (int i = 0; i < 1500; i++) {
            const size_t capacity = rules.capacity;
            add(&rules, i % CARD_LIMIT, i % 2 == 0 ? provinces_at_most(i) : NULL);
            moves += rules.capacity != capacity;
        }
        trying("adding 1500 rules");
        expect_that(moves <= 30,
                    "should enlarge the list about ten times, but did so %d times",
                    moves);
        expect_that(rules.capacity <= 6000, "should not make room for %zu",
                    rules.capacity);
        for (size_t i = 0; i < rules.count; i++) {
            expect_that(rules.items[i].line == i + 1 &&
                            rules.items[i].card == (int)i % CARD_LIMIT,
                        "should keep them in order, but items[%zu] is another", i);
        }
        release(&rules);
    }
}

Test(strategy, running_out_of_memory_loses_nothing)
{
    Rules rules = {0};
    add(&rules, GOLD, NULL);
    /* It claims to be full, and so large that no larger block can be had. */
    const size_t huge = SIZE_MAX / sizeof(Rule) / 4;
    Rules full = {.items = rules.items, .count = huge, .capacity = huge};
    trying("rules_add to a full list, when realloc gives NULL,");
    expect_bool(false, rules_add(&full, (Rule){DUCHY, provinces_at_most(4), 2}));
    advise("Change the list only once you have the new block.");
    expect_that(full.items == rules.items && full.count == huge &&
                    full.capacity == huge,
                "should leave the list as it was");
    release(&rules);
}

static void picks(const Rules *rules, int left, CardSet options, size_t line)
{
    const Game *game = scene_start(shown("supply Province %d", left));
    Buffer names = {0};
    scene_add_set(&names, options, ", ");
    trying("rules_first with %d Provinces left and the options {%s}", left,
           buffer_text(&names));
    buffer_free(&names);
    advise("The rules are: 1 Duchy if at most 4 are left; 2 Gold; 3 nothing if at most "
           "1 is "
           "left; 4 Duchy if at most 6 are left; 5 Silver.");
    const Rule *rule =
        rules_first(rules, game, &(Question){ASK_BUY, 0, NO_CARD, options});
    expect_same(line > 0 ? shown("rule %zu", line) : "NULL",
                rule != NULL ? shown("rule %zu", rule->line) : "NULL");
    expect_that(rule == NULL || rule == &rules->items[line - 1],
                "should point into the list");
}

static void holds(const Rules *rules, int left, CardSet expected)
{
    const Game *game = scene_start(shown("supply Province %d", left));
    trying("rules_holding with %d Provinces left", left);
    expect_unsigned(
        expected,
        rules_holding(rules, game, &(Question){ASK_BUY, 0, NO_CARD, set_of(COPPER)}));
}

Test(strategy, the_first_rule_that_can_be_followed_wins)
{
    const CardSet three = set_of(SILVER) | set_of(NO_CARD);
    const CardSet five = three | set_of(DUCHY);
    Rules rules = {0};
    picks(&rules, 8, five, 0);
    holds(&rules, 8, 0);
    add(&rules, DUCHY, provinces_at_most(4));
    add(&rules, GOLD, NULL);
    add(&rules, NO_CARD, provinces_at_most(1));
    add(&rules, DUCHY, provinces_at_most(6));
    add(&rules, SILVER, NULL);
    picks(&rules, 8, five | set_of(GOLD), 2);
    picks(&rules, 4, five | set_of(GOLD), 1);
    picks(&rules, 5, five, 4);
    picks(&rules, 7, five, 5);
    picks(&rules, 1, three, 3);
    picks(&rules, 1, set_of(SILVER), 5);
    picks(&rules, 3, set_of(COPPER) | set_of(NO_CARD), 0);
    holds(&rules, 8, set_of(GOLD) | set_of(SILVER));
    holds(&rules, 6, set_of(GOLD) | set_of(SILVER) | set_of(DUCHY));
    holds(&rules, 1, five | set_of(GOLD));
    release(&rules);
    add(&rules, DUCHY, NULL);
    holds(&rules, 8, set_of(DUCHY));
    release(&rules);
}
