#include "dominion/print/card_list.h"

#include <stddef.h>

/* All that a card's row of data does not say. */
static const char *const NOTES[CARD_LIMIT] = {
    [CELLAR] = "Swap any hand cards for as many new ones: discard first, then draw.",
    [CHAPEL] = "As many as 4 hand cards may be trashed.",
    [MOAT] = "Shown from the hand, it wards off an Attack.",
    [HARBINGER] = "One discarded card may go on top of the deck.",
    [MERCHANT] = "Worth 1 coin if a Silver follows it this turn.",
    [VASSAL] = "The deck's top card is discarded; an Action there may be played free.",
    [WORKSHOP] = "Gains something that costs 4 or less.",
    [BUREAUCRAT] =
        "A Silver is gained on the deck. Victims move a Victory card to theirs.",
    [GARDENS] = "Scores 1 for every full 10 cards owned.",
    [MILITIA] = "Victims keep 3 cards and discard the rest.",
    [MONEYLENDER] = "A hand Copper may be trashed, and then gives 3 coins.",
    [POACHER] = "Then one discard for each empty pile.",
    [REMODEL] = "Trades a hand card, by trashing it, for one at most 2 dearer.",
    [THRONE_ROOM] = "One Action from the hand may be resolved twice, free.",
    [BANDIT] =
        "Gains a Gold. Of 2 deck cards, victims lose a Treasure other than Copper.",
    [COUNCIL_ROOM] = "Everyone else draws 1.",
    [LIBRARY] =
        "Fills the hand to 7. Actions may be passed over, and are then discarded.",
    [MINE] = "May trade a hand Treasure for one at most 3 dearer, into the hand.",
    [SENTRY] = "Each of the next 2 cards is trashed, discarded or put back.",
    [WITCH] = "Victims gain a Curse.",
    [ARTISAN] = "Gains a card of 5 or less to the hand; a hand card goes on the deck.",
    [DUKE] = "Scores 1 for every Duchy owned.",
    [MASTERPIECE] = "Every coin overpaid for it gains a Silver.",
    [BAKER] = "With it in the kingdom, everyone starts with 1 Coffers.",
    [MERCHANT_GUILD] =
        "When buying ends, 1 Coffers for every card gained while it lasted.",
    [SPICES] = "Gaining it gives 2 Coffers.",
    [CARGO_SHIP] = "One later gain this turn may be kept for the start of the next.",
    [MONASTERY] = "One trash for every gain this turn: a hand card or a played Copper.",
    [DEN_OF_SIN] = "It is gained to the hand, and not the discard pile.",
    [BORROW] =
        "Once a turn. Unless already in debt: 1 coin now, 1 card fewer next draw.",
    [SAVE] = "Once a turn. One hand card is kept for the next hand.",
    [BONFIRE] = "As many as 2 played Coppers may be trashed.",
    [EXPEDITION] = "The next hand has 2 more cards.",
    [SILOS] = "At each turn's start, Coppers may be swapped for new cards.",
};

static void add_kinds(Buffer *out, const CardInfo *info)
{
    static const struct {
        unsigned kind;
        const char *name;
    } KINDS[] = {{KIND_ACTION, "Action"},     {KIND_TREASURE, "Treasure"},
                 {KIND_NIGHT, "Night"},       {KIND_VICTORY, "Victory"},
                 {KIND_CURSE, "Curse"},       {KIND_ATTACK, "Attack"},
                 {KIND_REACTION, "Reaction"}, {KIND_DURATION, "Duration"},
                 {KIND_EVENT, "Event"},       {KIND_PROJECT, "Project"}};
    for (size_t i = 0; i < sizeof KINDS / sizeof KINDS[0]; i++) {
        if (card_is(info, KINDS[i].kind)) {
            buffer_printf(out, ", %s", KINDS[i].name);
        }
    }
}

static void add_bonus(Buffer *out, const char *when, const Bonus *bonus)
{
    const int amounts[] = {bonus->cards, bonus->actions, bonus->buys, bonus->coins,
                           bonus->coffers};
    static const char *const NAMES[] = {"Card", "Action", "Buy", "Coin", "Coffer"};
    const char *before = when;
    for (int i = 0; i < 5; i++) {
        if (amounts[i] > 0) {
            buffer_printf(out, "%s+%d %s%s", before, amounts[i], NAMES[i],
                          amounts[i] > 1 || i == 4 ? "s" : "");
            before = ", ";
        }
    }
}

void card_list_write(Buffer *out, const Catalog *catalog, CardSet cards,
                     Language language)
{
    for (; cards != 0; cards = set_rest(cards)) {
        const Card card = set_first(cards);
        const CardInfo *info = &catalog->cards[card];
        buffer_add(out, catalog_name(catalog, card, language));
        if (info->japanese != info->name) {
            buffer_printf(out, " (%s)",
                          language == JAPANESE ? info->name : info->japanese);
        }
        buffer_printf(out, ", cost %d", info->cost);
        add_kinds(out, info);
        if (info->points != 0) {
            buffer_printf(out, ": scores %d", info->points);
        }
        add_bonus(out, ": ", &info->now);
        add_bonus(out,
                  card_is(info, KIND_PROJECT) ? "\n    Every turn: "
                                              : "\n    Next turn: ",
                  &info->next);
        if (NOTES[card] != NULL) {
            buffer_printf(out, "\n    %s", NOTES[card]);
        }
        buffer_add(out, info->returns ? "\n    At clean-up it may return to the deck.\n"
                                      : "\n");
    }
}
