/* Scenarios for what acts twice, or later than the Action phase: Throne Room,
   Durations, Coffers, Events, Projects and Night. */
#include "programs/dominion/scenario.h"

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

/* "original" adds 1 for Coffers, 2 for overpay, 4 for Merchant Guild, 8 for Bonfire. */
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
