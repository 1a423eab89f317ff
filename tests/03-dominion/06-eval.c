#include "03-dominion/expect_scene.h"
#include "dominion/eval/eval.h"

STEP_SUITE(eval);

/* In a scene the phases are numbers: 0 is PHASE_START, and 4 is PHASE_CLEANUP. */

Test(eval, a_turn_starts_afresh)
{
    EXPECT_CHANGE(
        "phase 0; mover 1; coins 5; actions 0; buys 0; p1 turns 3; p1 projects Fair",
        eval_phase(game),
        "phase 1; mover 1; coins 0; actions 1; buys 2; p1 turns 4; turns 0; "
        "news p1 turn, p1 resume Fair");
}

Test(eval, each_action_spends_an_action)
{
    EXPECT_CHANGE("phase 1; hand 2 Smithy, Gold; answers Smithy, Smithy",
                  eval_phase(game),
                  "phase 2; actions 0; play Smithy; hand Gold, Smithy; asked play "
                  "(Smithy/nothing)");
    EXPECT_CHANGE(
        "phase 1; mover 1; p1 hand Village; p1 deck Smithy; answers Village, Smithy",
        eval_phase(game), "phase 2; actions 1; p1 play Village, Smithy");
    EXPECT_CHANGE("phase 1; hand Smithy, Monastery; answers nothing, Smithy",
                  eval_phase(game),
                  "phase 2; actions 1; play -; asked play (Smithy/nothing)");
}

Test(eval, treasures_pay_for_purchases)
{
    EXPECT_CHANGE("phase 2; hand Copper, Silver; answers Silver", eval_phase(game),
                  "phase 3; play Copper, Silver; discard Silver; coins 0; "
                  "asked buy (Copper/Silver/Estate/Curse/nothing)");
    EXPECT_CHANGE("phase 2; mover 1; buys 3; p1 hand 3 Gold; answers Gold, Silver, "
                  "nothing, Copper",
                  eval_phase(game), "phase 3; p1 discard Silver, Gold");
    EXPECT_CHANGE("phase 2; hand Gold; coffers 2; answers 4 Masterpiece",
                  eval_phase(game),
                  "discard 2 Silver, Masterpiece; coins 0; coffers 0");
    Game *game =
        scene_start("phase 2; buys 2; play Merchant Guild; answers Copper, Copper");
    game->turn.merchant_guilds = 1;
    game->turn.gained = 5;
    trying("eval_phase(game), buying two cards after one Merchant Guild and five "
           "earlier gains,");
    advise("chores_end_buying wants only the gains of this phase.");
    eval_phase(game);
    expect_scene("coffers 2");
}

Test(eval, night_is_free_and_clean_up_passes_the_turn)
{
    EXPECT_CHANGE("phase 3; mover 1; actions 0; p1 hand 2 Den of Sin, Smithy; answers "
                  "2 Den of Sin",
                  eval_phase(game),
                  "phase 4; actions 0; p1 play 2 Den of Sin; "
                  "asked p1 night (Den of Sin/nothing), p1 night (Den of Sin/nothing)");
    EXPECT_CHANGE("phase 3; hand Den of Sin; answers nothing, Den of Sin",
                  eval_phase(game), "phase 4; play -");
    EXPECT_CHANGE(
        "phase 4; hand Estate; play Gold; deck 6 Copper", eval_phase(game),
        "phase 0; mover 1; hand 5 Copper; discard Gold, Estate; news cleanup, draw 5");
    EXPECT_CHANGE("players 3; phase 4; mover 2; p2 play Gold", eval_phase(game),
                  "mover 0; p2 hand Gold; news p2 cleanup, p2 shuffle, p2 draw 1");
}

Test(eval, a_turn_is_all_five_phases)
{
    EXPECT_CHANGE("hand Smithy; deck 3 Silver, 5 Estate; answers Smithy, Gold",
                  eval_turn(game),
                  "phase 0; mover 1; turns 1; p1 turns 0; hand 5 Estate; discard 3 "
                  "Silver, Gold, Smithy");
    EXPECT_CHANGE("players 1; phase 3; hand Gold", eval_turn(game),
                  "phase 0; turns 0; news cleanup, shuffle, draw 1");
    Game *game = scene_start("hand Gold; answers Silver");
    trying("eval_go(game) on {hand Gold; answers Silver}");
    const Game after = eval_go(*game);
    expect_scene("hand Gold; turns 0");
    *game = after;
    expect_scene("mover 1; turns 1; owned Silver, Gold");
}

Test(eval, three_piles_or_the_best_one_end_the_game)
{
    EXPECT_VALUE("supply Province 1", eval_is_over(game), false);
    EXPECT_VALUE("supply Province 0", eval_is_over(game), true);
    EXPECT_VALUE("supply Colony 1", eval_is_over(game), false);
    EXPECT_VALUE("supply Colony 0", eval_is_over(game), true);
    EXPECT_VALUE("supply Curse 0; supply Smithy 0; kingdom Borrow", eval_is_over(game),
                 false);
    EXPECT_VALUE("supply Curse 0; supply Smithy 0; supply Copper 0", eval_is_over(game),
                 true);
    EXPECT_VALUE("supply Curse 0; supply Wharf 0; supply Gold 0; supply Duchy 0",
                 eval_is_over(game), true);
}
