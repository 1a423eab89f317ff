#include "03-dominion/expect_scene.h"
#include "dominion/eval/zones.h"

STEP_SUITE(zones);

Test(zones, cards_move_one_at_a_time)
{
    EXPECT_CHANGE("hand 2 Copper", zones_move(game, 0, COPPER, ZONE_HAND, ZONE_PLAY),
                  "hand Copper; play Copper; owned 2 Copper; news -");
    EXPECT_CHANGE("p1 aside Gold", zones_move(game, 1, GOLD, ZONE_ASIDE, ZONE_HAND),
                  "p1 aside -; p1 hand Gold; hand -");
    EXPECT_CHANGE("p1 aside 2 Estate", zones_discard(game, 1, ESTATE, ZONE_ASIDE),
                  "p1 aside Estate; p1 discard Estate; p1 owned 2 Estate; news p1 "
                  "discard Estate");
    EXPECT_CHANGE("p1 play 2 Gold", zones_trash(game, 1, GOLD, ZONE_PLAY),
                  "p1 play Gold; p1 trashed Gold; p1 owned Gold; supply Gold 30; news "
                  "p1 trash Gold");
    EXPECT_CHANGE("p1 discard 2 Gold; p1 deck Estate",
                  zones_topdeck(game, 1, GOLD, ZONE_DISCARD),
                  "p1 discard Gold; p1 deck Gold, Estate; p1 owned 2 Gold, Estate; "
                  "news p1 topdeck Gold");
}

Test(zones, gaining_takes_from_the_supply)
{
    EXPECT_CHANGE("", expect_bool(true, zones_gain(game, 0, GOLD, ZONE_DISCARD)),
                  "discard Gold; owned Gold; supply Gold 29; news gain Gold");
    EXPECT_CHANGE("supply Curse 1",
                  expect_bool(true, zones_gain(game, 1, CURSE, ZONE_HAND)),
                  "p1 hand Curse; p1 owned Curse; supply Curse 0; news p1 gain Curse");
    EXPECT_VALUE("supply Curse 0", zones_gain(game, 1, CURSE, ZONE_HAND), false);
    expect_scene("p1 hand -; p1 owned -; supply Curse 0; news -");
}

Test(zones, only_an_empty_deck_is_refilled)
{
    EXPECT_CHANGE(
        "p1 discard 2 Copper, Wharf; p1 hand Gold; p1 play Silver; p1 aside Duchy",
        zones_refill(game, 1),
        "p1 deck 2 Copper, Wharf; p1 discard -; p1 hand Gold; p1 play Silver; "
        "p1 aside Duchy; news p1 shuffle");
    const Pile *deck = &scene.game.seats[1].deck;
    expect_that(deck->cards[0] == COPPER && deck->cards[2] == WHARF,
                "should add the cards in the order of kingdom->cards");
    EXPECT_CHANGE("discard Gold", zones_refill(game, 0), "deck Gold; news shuffle");
    EXPECT_CHANGE("deck Gold; discard Copper", zones_refill(game, 0),
                  "deck Gold; discard Copper; news -");
    EXPECT_CHANGE("hand Gold", zones_refill(game, 0), "deck -; news -");
    EXPECT_VALUE("p1 deck Gold, Silver", zones_take(game, 1, ZONE_ASIDE), GOLD);
    expect_scene("p1 aside Gold; p1 deck Silver; news -");
    EXPECT_VALUE("discard Duchy; owes 1", zones_take(game, 0, ZONE_PLAY), DUCHY);
    expect_scene("play Duchy; deck -; discard -; owes 1; news shuffle");
    EXPECT_VALUE("hand Gold", zones_take(game, 0, ZONE_ASIDE), NO_CARD);
    expect_scene("aside -; news -");
}

Test(zones, drawing_shuffles_only_when_it_must)
{
    EXPECT_CHANGE("deck Gold, Silver, Copper", zones_draw(game, 0, 2),
                  "hand Silver, Gold; deck Copper; news draw 2");
    EXPECT_CHANGE("deck Gold, Silver; discard Copper", zones_draw(game, 0, 2),
                  "hand Silver, Gold; deck -; discard Copper; news draw 2");
    EXPECT_CHANGE("p1 deck Gold; p1 discard 5 Copper", zones_draw(game, 1, 3),
                  "p1 hand 2 Copper, Gold; p1 deck 3 Copper; p1 discard -; news p1 "
                  "shuffle, p1 draw 3");
    EXPECT_CHANGE("deck Gold; discard Copper; play Smithy", zones_draw(game, 0, 3),
                  "hand Copper, Gold; play Smithy; news shuffle, draw 2");
    EXPECT_CHANGE("hand Gold", zones_draw(game, 0, 5), "hand Gold; news -");
    EXPECT_CHANGE("discard Gold", zones_draw(game, 0, 0), "discard Gold; news -");
    EXPECT_CHANGE("deck Gold", zones_draw(game, 0, 1), "hand Gold; news draw 1");
}

Test(zones, a_debt_cancels_one_draw)
{
    EXPECT_CHANGE("p1 deck 3 Gold; p1 owes 1", zones_draw(game, 1, 3),
                  "p1 hand 2 Gold; p1 owes 0; news p1 draw 2");
    EXPECT_CHANGE("discard Gold; owes 1", zones_draw(game, 0, 1),
                  "hand -; discard Gold; owes 0; news -");
    EXPECT_CHANGE("deck Gold; owes 1", zones_draw(game, 0, 0), "hand -; owes 1");
}

Test(zones, a_first_hand_is_left_to_luck)
{
    Game *game = scene_start("p1 discard 7 Copper, 3 Estate");
    game->watcher = (Watcher){0};
    const Random others = game->seats[0].random;
    int lucky = 0;
    trying("zones_draw(game, 1, 5) from 7 Coppers and 3 Estates, 3000 times,");
    for (int i = 0; i < 3000; i++) {
        zones_draw(game, 1, 5);
        lucky += world_count(&game->world, 1, ZONE_HAND, COPPER) == 5;
        zones_draw(game, 1, 5);
        expect_that(game_zone_size(game, 1, ZONE_HAND) == 10,
                    "should never lose a card");
        world_move_all(&game->world, 1, ZONE_HAND, ZONE_DISCARD);
    }
    expect_that(lucky > 180 && lucky < 320,
                "should give five Coppers about 250 times, but gave them %d times",
                lucky);
    expect_that(game->seats[0].random.state == others.state,
                "should use that seat's own Random, but used player 0's");
}
