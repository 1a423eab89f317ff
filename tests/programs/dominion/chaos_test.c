/* Random kingdoms, played by random legal choices and by the defaults. */
#include <criterion/criterion.h>
#include <string.h>

#include "dominion/run/loop.h"
#include "dominion/strategy/bot.h"
#include "programs/dominion/roll.h"

/* It leans to the later cards, or it would buy little but Copper. */
static Card choose_any(void *context, const Game *game, const Question *question)
{
    (void)game;
    const CardList options = in_use_list(question->options & ~set_of(NO_CARD));
    if (set_has(question->options, NO_CARD) &&
        roll(context, question->ask == ASK_TRASH ? 2 : 12) == 0) {
        return NO_CARD;
    }
    const int one = roll(context, options.count);
    const int other = roll(context, options.count);
    return options.cards[one > other ? one : other];
}

/* A count that went below zero would wrap round, and so break one of these sums. */
static bool is_conserved(const Game *game, Card card)
{
    const int players = game->kingdom->players;
    int total = world_supply(&game->world, card);
    for (int player = 0; player < players; player++) {
        int held = pile_copies(&game->seats[player].deck, card);
        for (Zone zone = 0; zone < ZONE_TRASHED; zone++) {
            held += world_count(&game->world, player, zone, card);
        }
        if (held != world_count(&game->world, player, ZONE_OWNED, card)) {
            return false;
        }
        total += held + world_count(&game->world, player, ZONE_TRASHED, card);
    }
    const int dealt = card == COPPER ? 7 : card == ESTATE ? 3 : 0;
    return total == game->kingdom->pile_sizes[card] + dealt * players;
}

static void check(void *context, const Game *game, News news)
{
    long long *plays = context;
    plays[news.card] += news.kind == NEWS_PLAY || news.kind == NEWS_BUY;
    const Seat *seat = &game->seats[game->player];
    bool ok = game->turn.actions >= 0 && game->turn.buys >= 0 &&
              game->turn.coins >= 0 && seat->coffers >= 0 &&
              set_size(seat->projects) <= MOST_PROJECTS;
    if (news.kind == NEWS_TURN) {
        for (int i = 0; i < game->kingdom->cards.count; i++) {
            ok = ok && is_conserved(game, game->kingdom->cards.cards[i]);
        }
        ok = ok && game_zone_size(game, game->player, ZONE_ASIDE) == 0;
    }
    if (!ok) {
        cr_assert_fail("the game is unsound on turn %d", seat->turns);
    }
}

static Kingdom any_kingdom(Random *random)
{
    Catalog catalog = catalog_standard();
    catalog.cards[catalog.count++] =
        (CardInfo){"A",
                   "A",
                   3,
                   KIND_ACTION | KIND_TREASURE | KIND_DURATION,
                   .now = {.cards = 1, .coffers = 1},
                   .next = {.coins = 1},
                   .returns = true};
    CardSet cards = 0;
    while (set_size(cards) < 12) {
        cards |= set_of(COLONY + roll(random, catalog.count - COLONY));
    }
    Kingdom kingdom = kingdom_new(&catalog, 1 + roll(random, MOST_PLAYERS), cards);
    kingdom.originals = (unsigned)roll(random, 16);
    return kingdom;
}

Test(chaos, cards_are_conserved_and_every_game_stops)
{
    long long plays[CARD_LIMIT] = {0};
    for (uint64_t number = 0; number < 1500; number++) {
        Random random = random_stream(1, number);
        const Kingdom kingdom = any_kingdom(&random);
        Strategy strategy = {0};
        for (int i = 0; i < 12; i++) {
            rules_add(&strategy.wishes[ASK_BUY],
                      (Rule){.card = roll(&random, FIRST_USER_CARD + 1)});
        }
        Bot bot = {.strategy = &strategy, .guarded = true};
        Plan plan = {.kingdom = &kingdom, .seed = 2};
        for (int player = 0; player < kingdom.players; player++) {
            plan.players[player] =
                roll(&random, 3) == 0
                    ? bot_player(&bot)
                    : (Player){choose_any, &random, roll(&random, 2) == 0};
        }
        Game game;
        const Outcome outcome =
            loop_play(&plan, number, (Watcher){check, plays}, &game);
        cr_assert(outcome.finished ? eval_is_over(&game)
                                   : outcome.turns == loop_max_turns(&plan));
        strategy_free(&strategy);
    }
    for (Card card = CELLAR; card <= FIRST_USER_CARD; card++) {
        cr_expect_gt(plays[card], 20, "card %d was hardly tried", card);
    }
}

Test(chaos, nothing_is_left_over_from_the_last_game)
{
    static Game used;
    for (uint64_t number = 0; number < 300; number++) {
        Random random = random_stream(3, number);
        const Kingdom kingdom = any_kingdom(&random);
        Random again = random;
        Plan plan = {.kingdom = &kingdom, .max_turns = 15};
        Game fresh;
        memset(&fresh, number % 2 == 0 ? 0 : 0xFF, sizeof fresh);
        for (int run = 0; run < 2; run++) {
            for (int player = 0; player < MOST_PLAYERS; player++) {
                plan.players[player] = (Player){.choose = choose_any,
                                                .context = run == 0 ? &random : &again};
            }
            loop_play(&plan, number, (Watcher){0}, run == 0 ? &used : &fresh);
        }
        cr_assert_eq(random.state, again.state);
        cr_assert(memcmp(&used.world, &fresh.world, sizeof used.world) == 0);
    }
}

/* Five cards are picked with one random number, so try every place in the deck. */
Test(chaos, every_card_is_as_likely_to_be_dealt)
{
    enum { CARDS = 40, HANDS = 40000 };
    Random random = {1};
    int seen[CARDS] = {0};
    int together = 0;
    for (int hand = 0; hand < HANDS; hand++) {
        Pile pile;
        World world;
        pile_clear(&pile);
        world_clear(&world);
        for (Card card = 0; card < CARDS; card++) {
            pile_add(&pile, card, 1);
        }
        pile_deal(&pile, 5, &random, &world, 0);
        for (Card card = 0; card < CARDS; card++) {
            seen[card] += world_count(&world, 0, ZONE_HAND, card);
        }
        together += world_count(&world, 0, ZONE_HAND, 0) *
                    world_count(&world, 0, ZONE_HAND, CARDS - 1);
    }
    for (Card card = 0; card < CARDS; card++) {
        cr_expect_float_eq(seen[card], HANDS / 8.0, 4 * 66.1, "card %d: %d", card,
                           seen[card]);
    }
    cr_expect_float_eq(together, HANDS * 20.0 / (40 * 39), 4 * 22.5);
}
