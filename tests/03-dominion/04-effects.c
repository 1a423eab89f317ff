#include "03-dominion/expect_scene.h"
#include "dominion/eval/effects.h"

STEP_SUITE(effects);

Test(effects, a_plain_card_is_its_bonus)
{
    const Bonus bonus = {.cards = 1, .actions = 2, .buys = 3, .coins = 4, .coffers = 5};
    EXPECT_CHANGE(
        "mover 1; p1 deck Gold, Silver; coins 10; p1 coffers 20",
        effects_bonus(game, &bonus),
        "p1 hand Gold; actions 3; buys 4; coins 14; p1 coffers 25; coffers 0");
    EXPECT_CHANGE("play Smithy; deck 4 Copper", effects_resolve(game, SMITHY),
                  "hand 3 Copper; play Smithy; actions 1; news play Smithy, draw 3");
    EXPECT_CHANGE("mover 1; p1 play Festival", effects_resolve(game, FESTIVAL),
                  "actions 3; buys 2; coins 2; news p1 play Festival");
    expect_that(scene.game.seats[1].waiting == 0,
                "should book nothing for the next turn");
}

Test(effects, a_duration_is_booked_and_other_cards_are_looked_up)
{
    EXPECT_CHANGE("play Wharf; deck 5 Copper", effects_resolve(game, WHARF),
                  "hand 2 Copper; buys 2");
    const Seat *seat = &scene.game.seats[0];
    expect_that(seat->waiting == set_of(WHARF) && seat->plays[WHARF] == 1,
                "should call lasting_book once");
    EXPECT_CHANGE("play Poacher; deck Gold; supply Curse 0",
                  effects_resolve(game, POACHER),
                  "news play Poacher, draw 1, discard Gold");
}

Test(effects, council_room_lets_the_others_draw)
{
    EXPECT_CHANGE("play Council Room; deck 5 Copper; p1 deck 2 Gold; p1 hand Moat",
                  effects_resolve(game, COUNCIL_ROOM),
                  "hand 4 Copper; buys 2; p1 hand Gold, Moat; asked -");
    EXPECT_CHANGE(
        "players 4; mover 2; p2 play Council Room; p2 deck 5 Copper; deck 2 Gold; "
        "p1 deck 2 Gold; p3 deck 2 Gold",
        effects_resolve(game, COUNCIL_ROOM),
        "hand Gold; p1 hand Gold; p2 hand 4 Copper; p3 hand Gold");
    EXPECT_CHANGE("players 1; play Council Room; deck 5 Copper",
                  effects_resolve(game, COUNCIL_ROOM), "hand 4 Copper");
}

Test(effects, witch_curses_from_the_left)
{
    EXPECT_CHANGE("play Witch; deck 3 Gold", effects_resolve(game, WITCH),
                  "hand 2 Gold; discard -; p1 discard Curse; news play Witch, draw 2, "
                  "p1 gain Curse");
    EXPECT_CHANGE("players 4; mover 2; p2 play Witch; supply Curse 2",
                  effects_resolve(game, WITCH),
                  "p3 discard Curse; discard Curse; p1 discard -");
    EXPECT_CHANGE(
        "players 3; play Witch; p1 hand Moat; answers Moat",
        effects_resolve(game, WITCH),
        "p1 discard -; p2 discard Curse; asked p1 reveal for Witch (Moat/nothing)");
}

Test(effects, moneylender_pays_only_for_a_copper)
{
    EXPECT_CHANGE("mover 1; p1 play Moneylender; p1 hand 2 Copper, Estate; coins 1; "
                  "answers Copper",
                  effects_resolve(game, MONEYLENDER),
                  "p1 hand Copper, Estate; p1 trashed Copper; coins 4; "
                  "asked p1 trash for Moneylender (Copper/nothing)");
    EXPECT_CHANGE("play Moneylender; hand Copper; answers nothing",
                  effects_resolve(game, MONEYLENDER), "hand Copper; coins 0");
    EXPECT_CHANGE("play Moneylender, Copper; hand Silver; answers Copper",
                  effects_resolve(game, MONEYLENDER), "hand Silver; coins 0; asked -");
}

Test(effects, cellar_discards_before_it_draws)
{
    EXPECT_CHANGE("play Cellar; hand Gold, 2 Estate; deck 3 Silver; answers Estate, "
                  "Estate, nothing",
                  effects_resolve(game, CELLAR),
                  "hand 2 Silver, Gold; actions 2; news play Cellar, discard Estate, "
                  "discard Estate, draw 2");
    EXPECT_CHANGE(
        "mover 1; p1 play Cellar; p1 hand Gold, Estate; p1 deck 3 Silver; answers "
        "Estate, Gold",
        effects_resolve(game, CELLAR),
        "p1 hand 2 Silver; asked p1 discard for Cellar (Gold/Estate/nothing), "
        "p1 discard for Cellar (Gold/nothing)");
    EXPECT_CHANGE("play Cellar; hand Estate; deck Gold", effects_resolve(game, CELLAR),
                  "hand Estate; deck Gold");
    EXPECT_CHANGE("play Cellar; hand Estate; answers Estate",
                  effects_resolve(game, CELLAR),
                  "hand Estate; news play Cellar, discard Estate, shuffle, draw 1");
}
