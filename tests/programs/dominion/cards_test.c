/* A scenario for every card, and for the corners where simulators go wrong. */
#include <criterion/criterion.h>

#include "03-dominion/scene.h"
#include "dominion/eval/eval.h"
#include "dominion/eval/score.h"

/* How many phases a scenario plays, from the start of player 0's turn. */
enum { ACTIONS = 2, BUYS, NIGHT, TURN, NEXT_START = TURN + 1, NEXT_TURN = 2 * TURN };

typedef struct {
    const char *before;
    int phases;
    const char *after;
} Scenario;

#define PLAY_ALL(scenarios) \
    play_all(scenarios, sizeof(scenarios) / sizeof((scenarios)[0]))

static void play_all(const Scenario *scenarios, size_t count)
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

Test(cards, plain_cards)
{
    static const Scenario SCENARIOS[] = {
        {"hand Copper, Silver, Gold, Platinum, Estate, Curse", BUYS,
         "coins 11; hand Estate, Curse"},
        {"hand Moat; deck 5 Gold; answers Moat", ACTIONS, "hand 2 Gold; actions 0"},
        {"hand Village; deck 5 Gold; answers Village", ACTIONS, "hand Gold; actions 2"},
        {"hand Smithy; deck 5 Gold; answers Smithy", ACTIONS, "hand 3 Gold; actions 0"},
        {"hand Smithy; answers Smithy", ACTIONS, "hand -; play Smithy"},
        {"hand Festival; answers Festival", ACTIONS, "actions 2; buys 2; coins 2"},
        {"hand Laboratory; deck 5 Gold; answers Laboratory", ACTIONS,
         "hand 2 Gold; actions 1"},
        {"hand Market; deck 5 Gold; answers Market", ACTIONS,
         "hand Gold; actions 1; buys 2; coins 1"},
        {"hand Council Room; deck 5 Gold; p1 deck 2 Gold; answers Council Room",
         ACTIONS, "hand 4 Gold; buys 2; p1 hand Gold"},
        {"hand 2 Merchant, 2 Silver; answers 2 Merchant", BUYS, "coins 6"},
        {"hand Merchant, Gold; answers Merchant", BUYS, "coins 3"},
        {"hand Throne Room, Merchant, Silver; answers Throne Room, Merchant", BUYS,
         "coins 4"},
    };
    PLAY_ALL(SCENARIOS);
}

Test(cards, trashing_and_gaining)
{
    static const Scenario SCENARIOS[] = {
        {"hand Chapel, 5 Copper; answers Chapel, 5 Copper", ACTIONS,
         "hand Copper; trashed 4 Copper"},
        {"hand Chapel; answers Chapel", ACTIONS, "asked play (Chapel/nothing)"},
        {"hand Moneylender, Copper; answers Moneylender, Copper", BUYS,
         "coins 3; owned Moneylender"},
        {"hand Workshop; supply Silver 0; kingdom Smithy, Market, Borrow; answers "
         "Workshop, Smithy",
         ACTIONS,
         "discard Smithy; asked play (Workshop/nothing), gain for Workshop "
         "(Copper/Estate/Curse/Workshop/Smithy)"},
        {"hand Remodel, Gold; answers Remodel, Province", ACTIONS,
         "trashed Gold; discard Province"},
        {"hand Remodel, Estate; answers Remodel, Duchy", ACTIONS,
         "trashed Estate; discard Copper"},
        {"hand Remodel; answers Remodel", ACTIONS, "discard -; trashed -"},
        {"hand Mine, Gold; answers Mine, Gold, Platinum", ACTIONS,
         "hand Platinum; trashed Gold"},
        {"hand Mine, Copper; answers Mine, Copper, Estate", ACTIONS,
         "asked play (Mine/nothing), trash for Mine (Copper/nothing), gain for Mine "
         "(Copper/Silver)"},
        {"hand Mine, Estate; answers Mine", ACTIONS, "hand Estate; trashed -"},
        {"hand Artisan, Estate; deck Gold; answers Artisan, Duchy, Estate", ACTIONS,
         "hand Duchy; deck Estate, Gold"},
        {"hand Artisan; answers Artisan, Duchy", ACTIONS, "hand -; deck Duchy"},
    };
    PLAY_ALL(SCENARIOS);
}

Test(cards, looking_through_the_deck)
{
    static const Scenario SCENARIOS[] = {
        {"hand Cellar, Estate; deck Gold; answers Cellar, Estate", ACTIONS,
         "hand Gold; discard Estate; actions 1"},
        {"hand Harbinger; deck 2 Copper; discard Gold, Estate; answers Harbinger, Gold",
         ACTIONS, "hand Copper; deck Gold, Copper; discard Estate"},
        {"hand Harbinger; discard 2 Gold; answers Harbinger, Gold", ACTIONS,
         "hand Gold; asked play (Harbinger/nothing)"},
        {"hand Vassal; deck Village, Gold; answers Vassal, Village", ACTIONS,
         "play Vassal, Village; hand Gold; actions 2; coins 2"},
        {"hand Vassal; deck Smithy; answers Vassal, nothing", ACTIONS,
         "discard Smithy"},
        {"hand Vassal; deck Gold; answers Vassal", ACTIONS, "discard Gold; coins 2"},
        {"hand Vassal; answers Vassal", ACTIONS, "coins 2; discard -"},
        {"hand Poacher, Estate; deck Gold; answers Poacher", ACTIONS,
         "hand Gold, Estate; coins 1; actions 1"},
        {"hand Poacher, Estate, Duchy; deck Gold; supply Curse 0; supply Silver 0; "
         "answers Poacher, Estate, Duchy",
         ACTIONS, "hand Gold"},
        {"hand Poacher; supply Curse 0; answers Poacher", ACTIONS, "discard -"},
        {"hand Library, 4 Copper; deck Gold, Smithy, Village, Gold, Gold; answers "
         "Library, Smithy, nothing",
         ACTIONS, "hand 4 Copper, 2 Gold, Village; discard Smithy; deck Gold"},
        {"hand Library; deck Smithy; discard Gold; answers Library, Smithy", ACTIONS,
         "hand Gold; discard Smithy; deck -; aside -"},
        {"hand Library, 7 Copper; deck Gold; owes 1; answers Library", ACTIONS,
         "deck Gold; owes 1"},
        {"hand Library, 6 Copper; deck 2 Gold; owes 1; answers Library", ACTIONS,
         "hand 6 Copper, Gold; owes 0"},
        {"hand Sentry; deck Gold, Curse, Estate; answers Sentry, Curse, nothing, "
         "Estate",
         ACTIONS, "hand Gold; trashed Curse; discard Estate; deck -"},
        {"hand Sentry; deck Gold, Copper, Silver, Duchy; answers Sentry, nothing, "
         "nothing, Silver",
         ACTIONS, "deck Silver, Copper, Duchy"},
        {"hand Sentry; deck Gold, Copper; discard Copper; answers Sentry", ACTIONS,
         "deck Copper, Copper; aside -"},
        {"hand Sentry; deck Gold, Silver; answers Sentry", ACTIONS, "deck Silver"},
    };
    PLAY_ALL(SCENARIOS);
}

Test(cards, attacks)
{
    static const Scenario SCENARIOS[] = {
        {"players 4; hand Witch; supply Curse 2; p1 hand Moat; answers Witch, Moat",
         ACTIONS, "p1 owned Moat; p1 hand Moat; p2 discard Curse; p3 discard Curse"},
        {"players 3; hand Witch; supply Curse 1; answers Witch", ACTIONS,
         "p1 discard Curse; p2 discard -"},
        {"hand Throne Room, Witch; p1 hand Moat; answers Throne Room, Witch, Moat, "
         "nothing",
         ACTIONS, "p1 discard Curse"},
        {"players 4; hand Militia; p1 hand 5 Copper; p2 hand 2 Gold; p3 hand 6 Estate; "
         "answers Militia",
         ACTIONS, "coins 2; p1 hand 3 Copper; p2 hand 2 Gold; p3 hand 3 Estate"},
        {"hand Militia; p1 hand 4 Gold, Moat; answers Militia, Moat", ACTIONS,
         "p1 hand 4 Gold, Moat"},
        {"players 3; hand Bureaucrat; deck Gold; p1 hand Estate, Duchy; p2 hand Curse; "
         "answers Bureaucrat, Duchy",
         ACTIONS, "deck Silver, Gold; p1 deck Duchy; p1 hand Estate; p2 hand Curse"},
        {"hand Bureaucrat; supply Silver 0; p1 hand Gardens; answers Bureaucrat",
         ACTIONS, "deck -; p1 deck Gardens"},
        {"players 4; hand Bandit; p1 deck Gold, Silver; p2 deck 2 Copper; answers "
         "Bandit, Silver",
         ACTIONS,
         "discard Gold; p1 trashed Silver; p1 discard Gold; p2 discard 2 Copper; p3 "
         "trashed -"},
        {"hand Bandit; supply Gold 0; p1 deck Estate; p1 discard Spices; p1 owes 1; "
         "answers Bandit",
         ACTIONS,
         "discard -; p1 trashed Spices; p1 discard Estate; p1 deck -; p1 owes 1"},
    };
    PLAY_ALL(SCENARIOS);
}

Test(cards, thrones_and_durations)
{
    static const Scenario SCENARIOS[] = {
        {"hand Throne Room; answers Throne Room", ACTIONS,
         "play Throne Room; actions 0"},
        {"hand 2 Throne Room, Festival, Militia; answers 2 Throne Room, Festival, "
         "Militia",
         ACTIONS, "coins 8; actions 4"},
        {"players 1; hand Caravan; deck 9 Gold; answers Caravan", NEXT_START,
         "hand 6 Gold; play Caravan"},
        {"players 1; hand Wharf; deck 20 Gold; answers Wharf", NEXT_START,
         "hand 7 Gold; buys 2; play Wharf"},
        {"players 1; hand Wharf; deck 20 Gold; answers Wharf", NEXT_TURN + 1,
         "hand 5 Gold; buys 1; play -"},
        {"players 1; hand Wharf; deck Gold; answers Wharf", TURN,
         "hand Gold; play Wharf"},
        {"players 1; hand Wharf; deck 6 Estate, Wharf, 20 Estate; answers Wharf, "
         "nothing, Wharf",
         NEXT_TURN, "play Wharf; discard 10 Estate, Wharf"},
        {"players 1; hand Throne Room, Wharf; deck 20 Gold; answers Throne Room, Wharf",
         NEXT_START, "hand 9 Gold; buys 3; play Throne Room, Wharf"},
        {"players 1; hand Throne Room, Wharf; deck 30 Gold; answers Throne Room, Wharf",
         NEXT_TURN, "play -"},
        {"hand 2 Throne Room, Wharf, Caravan; deck 20 Gold; answers 2 Throne Room, "
         "Wharf, Caravan",
         TURN, "play Throne Room, Caravan, Wharf"},
        {"hand Vassal; deck Wharf, 9 Gold; answers Vassal, Wharf", TURN, "play Wharf"},
        {"players 1; hand Cargo Ship, Copper; deck 5 Estate; answers Cargo Ship, "
         "Silver, Silver",
         NEXT_START, "hand Silver, 5 Estate; play Cargo Ship; cargo -"},
        {"hand Cargo Ship, Copper; deck 5 Estate; answers Cargo Ship, Silver, nothing",
         TURN, "play -; discard Copper, Silver, Cargo Ship"},
        {"hand Throne Room, Cargo Ship; deck 5 Estate; answers Throne Room, Cargo Ship",
         TURN, "play -"},
        {"hand Throne Room, Cargo Ship, Spices; deck 5 Estate; answers Throne Room, "
         "Cargo Ship, 4 Silver",
         TURN, "cargo 2 Silver; play Throne Room, Cargo Ship"},
        {"hand Village, 2 Cargo Ship; deck 6 Estate; answers Village, 2 Cargo Ship, 2 "
         "Silver",
         TURN, "cargo Silver; play Cargo Ship"},
        {"hand Village, Cargo Ship, Bureaucrat; answers Village, Cargo Ship, "
         "Bureaucrat, Silver",
         ACTIONS, "cargo Silver; deck -"},
    };
    PLAY_ALL(SCENARIOS);
}

/* "original" is 1 for Coffers, 2 for overpay, 4 for Merchant Guild and 8 for Bonfire.
 */
Test(cards, coffers_and_overpay)
{
    static const Scenario SCENARIOS[] = {
        {"kingdom Baker", 0, "coffers 1; p1 coffers 1"},
        {"hand Baker; deck Gold; answers Baker", ACTIONS,
         "coffers 2; hand Gold; actions 1"},
        {"hand Candlestick Maker; answers Candlestick Maker", ACTIONS,
         "coffers 1; actions 1; buys 2"},
        {"original 1; hand Candlestick Maker, Silver; answers Candlestick Maker, "
         "Silver",
         BUYS, "discard Silver; coffers 0"},
        {"players 1; coffers 3; deck 9 Estate", NEXT_TURN, "coffers 3"},
        {"hand Spices, Gold; answers Spices, Estate", BUYS,
         "discard Estate, Spices; coffers 0"},
        {"original 1; hand Spices, Gold; answers Spices, Estate", BUYS,
         "discard Spices; coffers 2"},
        {"original 1; hand Mine, Silver; answers Mine, Silver, Spices, Silver", BUYS,
         "discard Silver; coffers 1"},
        {"hand 2 Gold; answers 9 Masterpiece", BUYS,
         "discard 3 Silver, Masterpiece; coins 0"},
        {"hand 2 Gold; answers 2 Masterpiece", BUYS,
         "discard Silver, Masterpiece; coins 2"},
        {"hand 2 Gold; supply Silver 1; answers 4 Masterpiece", BUYS,
         "discard Silver, Masterpiece; coins 0"},
        {"hand Workshop, Gold; answers Workshop, Masterpiece", ACTIONS,
         "discard Masterpiece"},
        {"hand Masterpiece", BUYS, "coins 1"},
        {"hand Cargo Ship, Silver; answers Cargo Ship, 3 Masterpiece", BUYS,
         "cargo Masterpiece; discard Silver"},
        {"original 2; hand Cargo Ship, Silver; answers Cargo Ship, 2 Masterpiece, "
         "Silver",
         BUYS, "cargo Silver; discard Masterpiece"},
        {"hand Merchant Guild, Copper; answers Merchant Guild, Copper, Silver", BUYS,
         "discard Copper; coffers 1"},
        {"hand Throne Room, Merchant Guild; answers Throne Room, Merchant Guild, 2 "
         "Copper",
         BUYS, "coffers 4"},
        {"original 5; hand Throne Room, Merchant Guild; answers Throne Room, Merchant "
         "Guild, 2 Copper",
         BUYS, "coffers 2"},
        {"hand Merchant Guild, Gold; answers Merchant Guild, 2 Masterpiece", BUYS,
         "coffers 2"},
        {"original 5; hand Merchant Guild, Gold; answers Merchant Guild, 2 Masterpiece",
         BUYS, "coffers 1"},
        {"original 4; hand Merchant Guild, Copper; answers Merchant Guild, Copper, "
         "Silver",
         BUYS, "discard Copper, Silver; coffers 1"},
        {"original 5; hand Merchant Guild, Copper; answers Merchant Guild, Copper, "
         "Silver",
         BUYS, "discard Copper; coffers 1"},
        {"original 5; hand Merchant Guild; answers Merchant Guild, Borrow", BUYS,
         "coffers 0"},
    };
    PLAY_ALL(SCENARIOS);
}

Test(cards, events_projects_and_night)
{
    static const Scenario SCENARIOS[] = {
        {"hand Silver; deck 9 Estate; answers Borrow, Silver", TURN,
         "hand 4 Estate; discard 2 Silver; owes 0"},
        {"answers Borrow, Borrow", BUYS, "coins 1; news turn, coins 0, buy Borrow"},
        {"owes 1; answers Borrow", BUYS, "coins 0; owes 1"},
        {"hand Copper, Duchy; deck 9 Estate; answers Save", TURN,
         "hand 5 Estate, Duchy; aside -"},
        {"hand Copper, Duchy; answers Save", TURN, "hand Copper, Duchy"},
        {"hand Silver; answers Save, Save", BUYS, "coins 1; aside -"},
        {"hand 3 Copper, Silver; answers Bonfire, 3 Copper", BUYS,
         "trashed 2 Copper; coins 2"},
        {"hand Gold; answers Bonfire, Gold", BUYS, "trashed -"},
        {"players 1; original 8; hand Wharf, Gold; deck 20 Estate; answers Wharf, "
         "Bonfire, Wharf, Gold",
         NEXT_START, "trashed Gold, Wharf; play -; hand 7 Estate"},
        {"hand Spices, 2 Gold; deck 20 Estate; answers 2 Expedition", TURN,
         "hand 9 Estate"},
        {"players 1; hand Gold; deck 20 Estate; answers Expedition", NEXT_TURN,
         "hand 5 Estate"},
        {"hand Spices, Gold; deck 20 Estate; answers Borrow, Expedition", TURN,
         "hand 6 Estate"},
        {"hand Cargo Ship, Copper, Monastery; answers Cargo Ship, Expedition, "
         "Monastery, Copper",
         NIGHT, "trashed -; cargo -"},
        {"hand 2 Silver; answers Fair", BUYS, "projects Fair; owned 2 Silver"},
        {"projects Fair, Barracks; answers Barracks", 1,
         "buys 2; actions 2; news turn, resume Barracks, resume Fair"},
        {"hand 3 Spices, 5 Gold; answers Fair, Silos, Barracks", BUYS,
         "projects Fair, Silos"},
        {"projects Silos; hand 3 Copper; deck 5 Gold; answers 2 Copper", 1,
         "hand Copper, 2 Gold; discard 2 Copper"},
        {"players 1; projects Silos; hand Caravan; deck 6 Estate, Copper, Gold; "
         "answers Caravan, nothing, Caravan, Copper",
         NEXT_START, "hand Gold, 5 Estate"},
        {"hand Monastery, Estate; answers nothing, Monastery, Estate", NIGHT,
         "trashed -; play Monastery"},
        {"hand Monastery, Workshop, Estate, 2 Copper; answers Workshop, Silver, "
         "Estate, Monastery, Estate, 2 Copper",
         NIGHT, "trashed Copper, Estate; play Copper, Workshop, Monastery"},
        {"hand Monastery, Silver; answers Copper, Monastery, Silver", NIGHT,
         "trashed -"},
        {"players 1; hand Silver, Gold; deck 9 Estate; answers 2 Den of Sin",
         NEXT_START, "hand 7 Estate; play Den of Sin"},
        {"hand Remodel, Silver; answers Remodel, Den of Sin", ACTIONS,
         "hand Den of Sin"},
    };
    PLAY_ALL(SCENARIOS);
}

Test(cards, points)
{
    cr_expect_eq(
        score_points(
            scene_start(
                "hand Estate, Duchy; deck Province; cargo Colony; discard 2 Curse"),
            0),
        18);
    cr_expect_eq(score_points(scene_start("hand 2 Gardens; deck 17 Copper"), 0), 2);
    cr_expect_eq(score_points_with(&scene.game, 0, COPPER), 4);
    cr_expect_eq(score_points_with(&scene.game, 0, GARDENS), 6);
    cr_expect_eq(score_points(scene_start("hand 2 Duke, 3 Duchy"), 0), 15);
    cr_expect_eq(score_points_with(&scene.game, 0, DUCHY), 20);
    const Game *game = scene_start("turns 5; p1 turns 4");
    cr_expect_gt(score_standing(game, 1, 10), score_standing(game, 0, 10));
    cr_expect_gt(score_standing(game, 0, 11), score_standing(game, 1, 10));
}
