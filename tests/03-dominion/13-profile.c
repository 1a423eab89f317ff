#include "dominion/data/in_use.h"
#include "support/step.h"

STEP_SUITE(profile);

static CardSet any_set(void)
{
    CardSet set = 0;
    for (int cards = any_between(0, 20); cards > 0; cards--) {
        set |= set_of(any_between(0, CARD_LIMIT - 1));
    }
    return set;
}

static void lists(CardSet set)
{
    trying("in_use_list(0x%llx)", (unsigned long long)set);
    const CardList list = in_use_list(set);
    expect_that(list.count == set_size(set), "should have a count of %d, but had %d",
                set_size(set), list.count);
    for (int i = 0; i < list.count; i++, set = set_rest(set)) {
        expect_that(list.cards[i] == set_first(set),
                    "should have %d in cards[%d], but had %d", set_first(set), i,
                    list.cards[i]);
    }
}

Test(profile, a_set_becomes_a_list)
{
    lists(set_of(COPPER) | set_of(GOLD) | set_of(SMITHY));
    lists(0);
    lists(~(CardSet)0);
    for (int i = 0; i < 100; i++) {
        lists(any_set());
    }
}

/* The plain way, which looks at every card that there is, says what is right. */
static void scans(CardSet set, const World *world, int player, Zone zone)
{
    CardList list = {.cards = {0}};
    int worth[CARD_LIMIT];
    CardSet present = 0;
    int count = 0;
    int total = 0;
    for (Card card = CARD_LIMIT - 1; card >= 0; card--) {
        worth[card] = any_between(-2, 10);
        if (set_has(set, card)) {
            const int copies = world_count(world, player, zone, card);
            list.cards[list.count++] = (uint8_t)card;
            present |= copies > 0 ? set_of(card) : 0;
            count += copies;
            total += copies * worth[card];
        }
    }
    const char *what =
        shown("a list of %d cards that starts with card %d", list.count, list.cards[0]);
    trying("in_use_present, on %s,", what);
    expect_unsigned(present, in_use_present(&list, world, player, zone));
    trying("in_use_count, on %s,", what);
    expect_int(count, in_use_count(&list, world, player, zone));
    trying("in_use_worth, on %s,", what);
    expect_int(total, in_use_worth(&list, worth, world, player, zone));
}

Test(profile, the_scans_agree_with_the_plain_way)
{
    World world;
    world_clear(&world);
    world_add(&world, 0, ZONE_HAND, GOLD, 2);
    world_add(&world, 0, ZONE_HAND, WHARF, 1);
    scans(set_of(GOLD) | set_of(SILVER), &world, 0, ZONE_HAND);
    scans(set_of(WHARF), &world, 0, ZONE_HAND);
    scans(0, &world, 0, ZONE_HAND);
    for (int i = 0; i < 1500; i++) {
        world_add(&world, any_between(0, MOST_PLAYERS - 1),
                  any_between(0, ZONE_COUNT - 1), any_between(0, CARD_LIMIT - 1),
                  any_between(1, 20));
    }
    for (int i = 0; i < 100; i++) {
        scans(i == 0 ? ~(CardSet)0 : any_set(), &world, i % MOST_PLAYERS,
              i % ZONE_COUNT);
    }
}
