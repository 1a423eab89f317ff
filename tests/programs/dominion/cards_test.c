/* A scenario for each card that acts at once, and for the corners where simulators go
   wrong. */
#include "dominion/eval/score.h"
#include "programs/dominion/scenario.h"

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
