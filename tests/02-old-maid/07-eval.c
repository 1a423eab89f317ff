#include "02-old-maid/tables.h"
#include "old-maid/eval.h"

STEP_SUITE(eval);

static void starts(const char *dealt, const char *expected)
{
    const Deal deal = deal_of(dealt);
    Seat seats[MOST_SEATS];
    ring_link(seats, deal.seats);
    trying("world_start(%s)", dealt);
    const World world = world_start(&deal, &seats[0]);
    expect_same(expected, world_text(&world));
}

Test(eval, the_first_live_seat_starts)
{
    starts("[H:3] | [S:3][J:0]", "{[H:3] | [S:3][J:0], drawer 0, giver 1}");
    starts("[H:3][D:5][C:5] | [S:3][D:9][J:0][H:9]",
           "{[H:3] | [S:3][J:0], drawer 0, giver 1}");
    starts("[D:5][C:5] | - | [H:3] | - | - | [S:3][J:0]",
           "{- | - | [H:3] | - | - | [S:3][J:0], drawer 2, giver 5}");
    starts("[D:5][C:5] | [J:0] | -", "{- | [J:0] | -, drawer 1, giver 1}");
}

static void goes(const char *hands, int drawer, int giver, int position,
                 const char *expected, const char *expected_turn)
{
    Seat seats[MOST_SEATS];
    const World before = world_of(hands, drawer, giver, seats);
    trying("world_go(%d, %s)", position, world_text(&before));
    const World after = world_go(position, &before);
    expect_same(expected, world_text(&after));
    advise("That is its last turn. If this is nonsense, call world_with_turn.");
    expect_same(expected_turn, turn_text(world_last_turn(&after)));
}

Test(eval, a_card_changes_hands_and_the_turn_passes_to_a_live_seat)
{
    goes("[H:3] | [J:0][D:9] | [S:3][C:9]", 0, 1, 1,
         "{[H:3][D:9] | [J:0] | [S:3][C:9], drawer 1, giver 2}",
         "{giver 1, drawer 0, card [D:9], pair -}");
    goes("[H:3][D:9] | [J:0] | [S:3][C:9]", 2, 0, 0,
         "{[D:9] | [J:0] | [C:9], drawer 0, giver 1}",
         "{giver 0, drawer 2, card [H:3], pair [S:3][H:3]}");
    goes("[D:9] | [J:0] | [C:9]", 0, 1, 0,
         "{[D:9][J:0] | - | [C:9], drawer 2, giver 0}",
         "{giver 1, drawer 0, card [J:0], pair -}");
    goes("[D:9] | [C:9][H:3] | [S:3][J:0]", 0, 1, 0,
         "{- | [H:3] | [S:3][J:0], drawer 1, giver 2}",
         "{giver 1, drawer 0, card [C:9], pair [D:9][C:9]}");
    goes("[D:9] | [C:9] | - | [J:0]", 0, 1, 0, "{- | - | - | [J:0], drawer 3, giver 3}",
         "{giver 1, drawer 0, card [C:9], pair [D:9][C:9]}");
}

/* The rules again, on plain arrays and with %. */
static int live_after(const Deal *model, int seat)
{
    do {
        seat = (seat + 1) % model->seats;
    } while (hand_count(model->hands[seat]) == 0);
    return seat;
}

static void expect_model(const Deal *model, int drawer, const World *world)
{
    const int giver = live_after(model, drawer);
    const char *expected =
        shown("{%s, drawer %d, giver %d}", deal_text(model), drawer, giver);
    expect_same(expected, world_text(world));
    trying("world_is_over(%s)", expected);
    expect_bool(drawer == giver, world_is_over(world));
}

static void plays_through(int count)
{
    Deal model = deal_out(any_hand(DECK_SIZE), count);
    Seat seats[MOST_SEATS];
    ring_link(seats, count);
    trying("world_start(%s)", deal_text(&model));
    World world = world_start(&model, &seats[0]);
    Hand pairs;
    for (int seat = 0; seat < count; seat++) {
        model.hands[seat] = pairs_discard(model.hands[seat], &pairs);
    }
    int drawer = live_after(&model, count - 1);
    expect_model(&model, drawer, &world);
    for (int giver = 0; (giver = live_after(&model, drawer)) != drawer;) {
        const int position = any_between(0, hand_count(model.hands[giver]) - 1);
        const Card card = hand_card(model.hands[giver], position);
        model.hands[giver] = hand_without(model.hands[giver], position);
        model.hands[drawer] =
            pairs_discard(hand_with(model.hands[drawer], card), &pairs);
        trying("world_go(%d, %s)", position, world_text(&world));
        world = world_go(position, &world);
        expect_same(turn_text((Turn){giver, drawer, card, pairs}),
                    turn_text(world_last_turn(&world)));
        drawer = live_after(&model, drawer);
        expect_model(&model, drawer, &world);
    }
    trying("world_loser(%s)", world_text(&world));
    expect_int(drawer, world_loser(&world));
}

Test(eval, whole_games_end_with_the_right_loser)
{
    for (int game = 0; game < 14; game++) {
        plays_through(FEWEST_SEATS + game % (MOST_SEATS - 1));
    }
}
