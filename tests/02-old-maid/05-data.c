#include "02-old-maid/tables.h"

STEP_SUITE(data);

/* What a world should hold, in a form that is not the learner's. */
typedef struct {
    Deal deal;
    const Seat *drawer, *giver;
    bool has_turn;
    Turn turn;
} Model;

static void expect_world(const Model *model, const World *world)
{
    expect_that(world_seat_count(world) == model->deal.seats,
                "should give a world whose world_seat_count is %d, not %d",
                model->deal.seats, world_seat_count(world));
    expect_that(world_drawer(world) == model->drawer,
                "should give a world whose world_drawer is &seats[%d]",
                model->drawer->number);
    expect_that(world_giver(world) == model->giver,
                "should give a world whose world_giver is &seats[%d]",
                model->giver->number);
    const char *expected = deal_text(&model->deal);
    expect_same(expected, hands_text(world));
    if (model->has_turn) {
        expect_same(turn_text(model->turn), turn_text(world_last_turn(world)));
    }
}

static World begin(Model *model, Seat seats[], int count, int first)
{
    ring_link(seats, count);
    *model =
        (Model){.deal.seats = count, .drawer = &seats[first], .giver = &seats[first]};
    for (int seat = 0; seat < count; seat++) {
        model->deal.hands[seat] = hand_empty();
    }
    trying("world_new(&seats[%d]), in a ring of %d,", first, count);
    const World world = world_new(&seats[first]);
    for (int seat = 0; seat < count; seat++) {
        const int held = hand_count(world_hand(&world, seat));
        expect_that(held == 0,
                    "should give seat %d a hand_empty(), but its count is %d", seat,
                    held);
    }
    expect_world(model, &world);
    return world;
}

static World change(Model *model, const World *world, const Seat seats[], int kind)
{
    const int one = any_between(0, model->deal.seats - 1);
    const int other = any_between(0, model->deal.seats - 1);
    if (kind == 0) {
        const Hand hand = any_hand(any_between(0, 3));
        model->deal.hands[one] = hand;
        trying("world_with_hand(&world, %d, %s)", one, cards_of(hand));
        return world_with_hand(world, one, hand);
    }
    if (kind == 1) {
        model->drawer = &seats[one];
        model->giver = &seats[other];
        trying("world_with_roles(&world, &seats[%d], &seats[%d])", one, other);
        return world_with_roles(world, &seats[one], &seats[other]);
    }
    const int rank = any_between(ACE, KING);
    const Card card = card_new(CLUBS, rank);
    const Hand pair = hand_with(hand_with(hand_empty(), card_new(HEARTS, rank)), card);
    model->has_turn = true;
    model->turn = (Turn){one, other, card, any_between(0, 1) ? pair : hand_empty()};
    trying("world_with_turn(&world, %s)", turn_text(model->turn));
    return world_with_turn(world, model->turn);
}

Test(data, a_new_world_has_seats_and_no_cards)
{
    for (int count = FEWEST_SEATS; count <= MOST_SEATS; count++) {
        Seat seats[MOST_SEATS];
        Model model;
        begin(&model, seats, count, 0);
        begin(&model, seats, count, count - 1);
    }
}

Test(data, a_change_makes_a_new_world_and_leaves_the_old)
{
    for (int count = FEWEST_SEATS; count <= MOST_SEATS; count++) {
        Seat seats[MOST_SEATS];
        Model model;
        World world = begin(&model, seats, count, 0);
        for (int i = 0; i < 60; i++) {
            const Model old_model = model;
            const World next = change(&model, &world, seats, i % 3);
            expect_world(&model, &next);
            advise("This is about the world that it was lent, which must not change.");
            expect_world(&old_model, &world);
            world = next;
        }
        const Hand whole_deck = any_hand(DECK_SIZE);
        model.deal.hands[count - 1] = whole_deck;
        trying("world_with_hand(&world, %d, a whole deck)", count - 1);
        world = world_with_hand(&world, count - 1, whole_deck);
        expect_world(&model, &world);
    }
}
