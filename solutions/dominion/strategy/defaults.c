/* Each policy names the cards that it would be glad to pick, and perhaps how it ranks
   them. book/manual/dominion-strategies.md says the same in words. */
#include "dominion/strategy/defaults.h"

/* Higher is picked sooner. */
typedef int (*Rank)(const Game *game, const Question *question, Card card);
typedef bool (*Test)(const Game *game, const Question *question, Card card);

static CardSet cards_of(const Question *question)
{
    return question->options & ~set_of(NO_CARD);
}

/* NO_CARD if there are no cards. */
static Card best(const Game *game, const Question *question, CardSet cards, Rank rank)
{
    Card chosen = set_first(cards);
    for (CardSet rest = set_rest(cards); rest != 0; rest = set_rest(rest)) {
        const Card card = set_first(rest);
        if (rank(game, question, card) > rank(game, question, chosen)) {
            chosen = card;
        }
    }
    return chosen;
}

static CardSet those(const Game *game, const Question *question, Test test)
{
    CardSet cards = 0;
    for (CardSet rest = cards_of(question); rest != 0; rest = set_rest(rest)) {
        cards |= test(game, question, set_first(rest)) ? set_of(set_first(rest)) : 0;
    }
    return cards;
}

static bool is_dead(const Game *game, const Question *question, Card card)
{
    (void)question;
    return card_is_dead(game_card(game, card));
}

static bool is_endgame(const Game *game)
{
    return world_supply(&game->world, PROVINCE) <= 4;
}

static CardSet junk_among(const Game *game, const Question *question)
{
    const bool has_spare_copper = set_has(question->options, COPPER) &&
                                  quantity_money(game, question->player) > 6;
    return question->options &
           (set_of(CURSE) | (is_endgame(game) ? 0 : set_of(ESTATE)) |
            (has_spare_copper ? set_of(COPPER) : 0));
}

static bool is_terminal(const Game *game, Card card)
{
    const CardInfo *info = game_card(game, card);
    return card_is(info, KIND_ACTION) && info->now.actions == 0 && card != THRONE_ROOM;
}

/* An Action in hand that there will be no Action to play. */
static bool is_stranded(const Game *game, const Question *question, Card card)
{
    int spare = question->player == game->player ? game->turn.actions : 1;
    if (spare == 0 || !is_terminal(game, card)) {
        return spare == 0 && card_is(game_card(game, card), KIND_ACTION);
    }
    const CardList *actions = &game->kingdom->actions;
    for (int i = 0; i < actions->count; i++) {
        const Card held = actions->cards[i];
        const int change =
            held == THRONE_ROOM ? 0 : game_card(game, held)->now.actions - 1;
        spare += change * world_count(&game->world, question->player, ZONE_HAND, held);
    }
    return spare < 0;
}

static int dearest(const Game *game, const Question *question, Card card)
{
    (void)question;
    return card == CURSE ? -1 : game_card(game, card)->cost;
}

static int cheapest(const Game *game, const Question *question, Card card)
{
    return -dearest(game, question, card);
}

static int worst(const Game *game, const Question *question, Card card)
{
    const int tier = is_dead(game, question, card)       ? 3
                     : is_stranded(game, question, card) ? 2
                                                         : card == COPPER;
    return 100 * tier + cheapest(game, question, card);
}

static int play_order(const Game *game, const Question *question, Card card)
{
    const int actions = game_card(game, card)->now.actions;
    const int tier = actions > 1 ? 3 : card == THRONE_ROOM ? 2 : actions;
    return 100 * tier + dearest(game, question, card);
}

/* What the strategy's own rules would gain from these cards; or NO_CARD. */
static Card wanted(const Strategy *strategy, const Game *game, const Question *question,
                   CardSet cards)
{
    Question gain = *question;
    gain.options = cards & world_stocked(&game->world);
    gain.options &= ~rules_holding(&strategy->bans[ASK_GAIN], game, &gain);
    const Rule *rule = rules_first(&strategy->wishes[ASK_GAIN], game, &gain);
    if (rule == NULL) {
        gain.options &= ~rules_holding(&strategy->bans[ASK_BUY], game, &gain);
        rule = rules_first(&strategy->wishes[ASK_BUY], game, &gain);
    }
    return rule != NULL ? rule->card : NO_CARD;
}

/* The card in hand that is worth remodelling; or NO_CARD. */
static Card to_remodel(const Strategy *strategy, const Game *game, CardSet hand)
{
    const Question trash = {ASK_TRASH, game->player, REMODEL, hand};
    const Rule *rule = rules_first(&strategy->wishes[ASK_TRASH], game, &trash);
    if (rule != NULL) {
        return rule->card;
    }
    if (set_has(hand, GOLD) && is_endgame(game)) {
        return GOLD;
    }
    CardSet trades = 0;
    for (CardSet junk = junk_among(game, &trash); junk != 0; junk = set_rest(junk)) {
        const int cost = game_card(game, set_first(junk))->cost + 2;
        const CardSet in_reach = kingdom_costing_up_to(game->kingdom, cost);
        if (wanted(strategy, game, &trash, in_reach) != NO_CARD) {
            trades |= set_of(set_first(junk));
        }
    }
    return best(game, &trash, trades, worst);
}

static Card to_mine(const Game *game, CardSet hand)
{
    for (Card card = GOLD; card >= COPPER; card--) {
        if (set_has(hand, card) && world_supply(&game->world, card + 1) > 0) {
            return card;
        }
    }
    return NO_CARD;
}

static Card to_play(const Strategy *strategy, const Game *game,
                    const Question *question)
{
    CardSet cards = cards_of(question);
    if (set_has(cards, REMODEL)) {
        const CardSet hand = game_cards_in(game, game->player, ZONE_HAND);
        if (to_remodel(strategy, game, hand) == NO_CARD) {
            cards &= ~set_of(REMODEL);
        }
    }
    return best(game, question, cards,
                question->source == THRONE_ROOM ? dearest : play_order);
}

static Card to_trash(const Strategy *strategy, const Game *game,
                     const Question *question)
{
    switch (question->source) {
    case MONEYLENDER:
    case BONFIRE:
        return set_first(question->options & set_of(COPPER));
    case REMODEL:
        return to_remodel(strategy, game, cards_of(question));
    case MINE:
        return to_mine(game, cards_of(question));
    case BANDIT:
        return best(game, question, cards_of(question), cheapest);
    default:
        return best(game, question, junk_among(game, question), worst);
    }
}

static Card to_gain(const Strategy *strategy, const Game *game,
                    const Question *question)
{
    const CardSet cards = cards_of(question);
    const Card card =
        question->source == MINE ? NO_CARD : wanted(strategy, game, question, cards);
    return card != NO_CARD ? card : best(game, question, cards, dearest);
}

static CardSet alive(const Game *game, const Question *question)
{
    return cards_of(question) & ~those(game, question, is_dead);
}

static Card to_topdeck(const Game *game, const Question *question)
{
    switch (question->source) {
    case HARBINGER:
        return best(game, question,
                    alive(game, question) & ~kingdom_costing_up_to(game->kingdom, 2),
                    dearest);
    case ARTISAN:
        return best(game, question, those(game, question, is_stranded), dearest);
    case SENTRY:
        return best(game, question, cards_of(question), dearest);
    default:
        return best(game, question, cards_of(question), cheapest);
    }
}

static Card preferred(const Strategy *strategy, const Game *game,
                      const Question *question)
{
    const CardSet cards = cards_of(question);
    switch (question->ask) {
    case ASK_BUY:
        return NO_CARD;
    case ASK_START: /* Silos does best when the hand is at its largest. */
        return set_first(cards & ~set_of(SILOS));
    case ASK_PLAY:
        return to_play(strategy, game, question);
    case ASK_GAIN:
        return to_gain(strategy, game, question);
    case ASK_TRASH:
        return to_trash(strategy, game, question);
    case ASK_DISCARD:
        return set_first(question->source == SILOS ? cards
                                                   : those(game, question, is_dead));
    case ASK_TOPDECK:
        return to_topdeck(game, question);
    case ASK_ASIDE:
        if (question->source == LIBRARY) {
            return game->turn.actions == 0 ? set_first(cards) : NO_CARD;
        }
        return best(game, question, alive(game, question), dearest);
    default:
        return set_first(cards);
    }
}

Card defaults_choose(const Strategy *strategy, const Game *game,
                     const Question *question)
{
    if (question->ask == ASK_PLAY && set_rest(cards_of(question)) == 0 &&
        !set_has(question->options, REMODEL)) {
        return set_first(question->options); /* by far the commonest question */
    }
    const Card card = preferred(strategy, game, question);
    return set_has(question->options, card)
               ? card
               : best(game, question, cards_of(question), worst);
}
