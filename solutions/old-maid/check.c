#include "old-maid/check.h"

#include "old-maid/deck.h"
#include "old-maid/pairs.h"
#include "old-maid/text.h"

static int copies_in_hand(Card card, Hand hand)
{
    int copies = 0;
    for (int i = 0; i < hand_count(hand); i++) {
        if (card_equals(hand_card(hand, i), card)) {
            copies++;
        }
    }
    return copies;
}

static int copies_held(Card card, const World *world)
{
    int copies = 0;
    for (int seat = 0; seat < world_seat_count(world); seat++) {
        copies += copies_in_hand(card, world_hand(world, seat));
    }
    return copies;
}

static bool check_cards(const World *before, const World *after, Problem *problem)
{
    const Hand deck = deck_new();
    const Hand pair = world_last_turn(after).pair;
    for (int i = 0; i < hand_count(deck); i++) {
        const Card card = hand_card(deck, i);
        const int was = copies_held(card, before);
        const int now = copies_held(card, after) + copies_in_hand(card, pair);
        if (now != was) {
            char name[CARD_TEXT_SIZE];
            text_card(name, card);
            return problem_set(problem, "copies of %s went from %d to %d", name, was,
                               now);
        }
    }
    return true;
}

static bool check_pair(Hand pair, Problem *problem)
{
    const bool is_pair = hand_count(pair) == 2 &&
                         card_pairs_with(hand_card(pair, 0), hand_card(pair, 1));
    return hand_count(pair) == 0 || is_pair ||
           problem_set(problem, "what was thrown away is not a pair");
}

static bool check_seat(int seat, const World *before, const World *after,
                       Problem *problem)
{
    Hand pairs;
    pairs_discard(world_hand(after, seat), &pairs);
    if (hand_count(pairs) > 0) {
        return problem_set(problem, "seat %d still holds a pair", seat);
    }
    const int had = hand_count(world_hand(before, seat));
    const int has = hand_count(world_hand(after, seat));
    const int due = seat == world_giver(before)->number ? had - 1 : had;
    return seat == world_drawer(before)->number || has == due ||
           problem_set(problem, "seat %d should hold %d, but holds %d", seat, due, has);
}

static bool check_live(const Seat *seat, const World *world, Problem *problem)
{
    return hand_count(world_hand(world, seat->number)) > 0 ||
           problem_set(problem, "seat %d is to play, but has no cards", seat->number);
}

bool check_draw(const World *before, const World *after, Problem *problem)
{
    for (int seat = 0; seat < world_seat_count(after); seat++) {
        if (!check_seat(seat, before, after, problem)) {
            return false;
        }
    }
    return check_cards(before, after, problem) &&
           check_pair(world_last_turn(after).pair, problem) &&
           check_live(world_drawer(after), after, problem) &&
           check_live(world_giver(after), after, problem);
}
