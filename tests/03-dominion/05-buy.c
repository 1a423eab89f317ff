#include "03-dominion/expect_scene.h"
#include "dominion/eval/buy.h"

STEP_SUITE(buy);

Test(buy, a_purchase_has_a_kind_and_a_purse)
{
    const Game *any =
        scene_start("kingdom Borrow, Save, Bonfire, Expedition, Fair, Silos, Barracks");
    for (Card card = 0; card < FIRST_USER_CARD; card++) {
        trying("buy_kind(game, %s)", scene_name(card));
        expect_int(card < BORROW ? PURCHASE_CARD
                   : card < FAIR ? PURCHASE_EVENT
                                 : PURCHASE_PROJECT,
                   buy_kind(any, card));
    }
    EXPECT_VALUE("", buy_kind(game, NO_CARD), PURCHASE_PASS);
    Catalog catalog = catalog_standard();
    catalog.cards[catalog.count++] =
        (CardInfo){"Harem", "Harem", 6, .kinds = KIND_TREASURE};
    any = scene_start_with(&catalog, "kingdom Harem");
    trying("buy_kind(game, a Treasure from a user's file)");
    advise("Ask the card's row what it is. Its number says nothing.");
    expect_int(PURCHASE_CARD, buy_kind(any, FIRST_USER_CARD));
    EXPECT_VALUE("mover 1; coins 3; coffers 9; p1 coffers 2", buy_funds(game), 5);
}

static void offers(const char *position, CardSet bought, const char *expected)
{
    Game *game = scene_start(position);
    game->turn.events_bought = bought;
    trying("buy_options(game) on {%s}%s", position,
           bought != 0 ? ", each Event bought once," : "");
    Buffer options = {0};
    scene_add_set(&options, buy_options(game), ", ");
    const char *actual = shown("{%s}", buffer_text(&options));
    buffer_free(&options);
    expect_same(shown("{%s}", expected), actual);
}

Test(buy, the_options_are_affordable_and_available)
{
    offers("coins 0", 0, "Copper, Curse");
    offers("coins 3; kingdom Smithy", 0, "Copper, Silver, Estate, Curse");
    offers("coins 3; coffers 1; kingdom Smithy", 0,
           "Copper, Silver, Estate, Curse, Smithy");
    offers("coins 99; supply Gold 0; supply Copper 0", 0,
           "Silver, Estate, Duchy, Province, Curse");
    offers("coins 8; buys 0", 0, "-");
    offers("coins 1; buys 2; kingdom Borrow, Save, Expedition, Fair", 0,
           "Copper, Curse, Borrow, Save");
    offers("coins 3; kingdom Borrow, Save, Expedition",
           set_of(BORROW) | set_of(SAVE) | set_of(EXPEDITION),
           "Copper, Silver, Estate, Curse, Expedition");
    offers("coins 4; kingdom Fair, Silos, Barracks; p1 projects Fair, Silos", 0,
           "Copper, Silver, Estate, Curse, Fair, Silos");
    offers("mover 1; coins 4; kingdom Silos; p1 projects Fair", 0,
           "Copper, Silver, Estate, Curse, Silos");
    offers("coins 4; kingdom Silos; projects Fair, Barracks", 0,
           "Copper, Silver, Estate, Curse");
}

Test(buy, coins_go_first_and_then_coffers)
{
    EXPECT_CHANGE("coins 7; buys 2; coffers 2", buy_make(game, GOLD, 0),
                  "coins 1; buys 1; coffers 2; discard Gold; supply Gold 29; news buy "
                  "Gold, gain Gold");
    EXPECT_CHANGE("mover 1; coins 5; p1 coffers 4", buy_make(game, PROVINCE, 0),
                  "coins 0; p1 coffers 1; p1 discard Province; news p1 buy Province, "
                  "p1 gain Province");
    EXPECT_CHANGE("coins 2; coffers 1", buy_make(game, SILVER, 0),
                  "coins 0; coffers 0");
    EXPECT_CHANGE("coins 4; coffers 2; kingdom Masterpiece",
                  buy_make(game, MASTERPIECE, 2),
                  "coins 0; coffers 1; discard 2 Silver, Masterpiece; "
                  "news buy 2 Masterpiece, gain Masterpiece, gain Silver, gain Silver");
    EXPECT_CHANGE("coins 4; buys 3; coffers 1", buy_make(game, NO_CARD, 0),
                  "coins 4; buys 0; coffers 1; discard -; news -");
}

Test(buy, events_and_projects_are_not_gained)
{
    EXPECT_CHANGE("coins 4; kingdom Expedition, Borrow; buys 2",
                  buy_make(game, EXPEDITION, 0),
                  "coins 1; buys 1; owned -; projects -; news buy Expedition");
    expect_that(scene.game.turn.extra_cards == 2, "should call offers_event once");
    trying("buy_make(game, BORROW, 0) after that");
    buy_make(&scene.game, BORROW, 0);
    expect_scene("coins 2; buys 1; owes 1");
    expect_that(scene.game.turn.events_bought == (set_of(EXPEDITION) | set_of(BORROW)),
                "should leave both Events in turn.events_bought");
    EXPECT_CHANGE(
        "mover 1; coins 5; p1 projects Silos; kingdom Fair", buy_make(game, FAIR, 0),
        "coins 1; buys 0; p1 projects Fair, Silos; p1 owned -; news p1 buy Fair");
}
