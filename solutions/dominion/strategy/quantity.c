#include "dominion/strategy/quantity.h"

#include <limits.h>
#include <stddef.h>
#include <strings.h>

#include "dominion/eval/score.h"

static int larger(int one, int other)
{
    return one > other ? one : other;
}

static int smaller(int one, int other)
{
    return one < other ? one : other;
}

static int copies(Measure measure, const Game *game, int player, Card card)
{
    const World *world = &game->world;
    switch (measure) {
    case MEASURE_SUPPLY:
        return world_supply(world, card);
    case MEASURE_HAND:
        return world_count(world, player, ZONE_HAND, card);
    case MEASURE_PLAY:
        return world_count(world, player, ZONE_PLAY, card);
    case MEASURE_DISCARD:
        return world_count(world, player, ZONE_DISCARD, card);
    case MEASURE_DECK:
        return pile_copies(&game->seats[player].deck, card);
    default:
        return world_count(world, player, ZONE_OWNED, card) +
               set_has(game->seats[player].projects, card);
    }
}

static int counted(Measure measure, const Quantity *quantity, const Game *game,
                   int player)
{
    if (quantity->card != NO_CARD) {
        return copies(measure, game, player, quantity->card);
    }
    int total = 0;
    for (CardSet rest = quantity->group & game->kingdom->piles; rest != 0;
         rest = set_rest(rest)) {
        total += copies(measure, game, player, set_first(rest));
    }
    return total;
}

static int best_opponent(const Quantity *quantity, const Game *game, int player)
{
    int best = 0;
    for (int other = game_next_player(game, player); other != player;
         other = game_next_player(game, other)) {
        best = larger(best, quantity->measure == MEASURE_OPPONENT
                                ? counted(MEASURE_OWNED, quantity, game, other)
                                : score_points(game, other));
    }
    return best;
}

static int gains_to_end(const Game *game)
{
    int fewest = INT_MAX;
    int least[3] = {MOST_COPIES, MOST_COPIES, MOST_COPIES}; /* in rising order */
    const CardList *cards = &game->kingdom->cards;
    for (int i = 0; i < cards->count; i++) {
        int left = world_supply(&game->world, cards->cards[i]);
        if (cards->cards[i] == PROVINCE || cards->cards[i] == COLONY) {
            fewest = smaller(fewest, left);
            continue;
        }
        for (int place = 0; place < 3; place++) {
            const int passed_on = larger(least[place], left);
            least[place] = smaller(least[place], left);
            left = passed_on;
        }
    }
    return smaller(fewest, least[0] + least[1] + least[2]);
}

int quantity_money(const Game *game, int player)
{
    const Kingdom *kingdom = game->kingdom;
    return in_use_worth(&kingdom->earning, kingdom->money, &game->world, player,
                        ZONE_OWNED);
}

FLATTENED OUT_OF_LINE static int other_value(const Quantity *quantity, const Game *game,
                                             const Question *question)
{
    static const Turn NOT_OURS = {0}; /* what the victim of an Attack has */
    const int player = question->player;
    const Turn *turn = player == game->player ? &game->turn : &NOT_OURS;
    switch (quantity->measure) {
    case MEASURE_OPPONENT:
    case MEASURE_OPPONENT_POINTS:
        return best_opponent(quantity, game, player);
    case MEASURE_COINS:
        return turn->coins + game->seats[player].coffers;
    case MEASURE_COFFERS:
        return game->seats[player].coffers;
    case MEASURE_ACTIONS:
        return turn->actions;
    case MEASURE_BUYS:
        return turn->buys;
    case MEASURE_TURN:
        return game->seats[player].turns;
    case MEASURE_POINTS:
        return score_points(game, player);
    case MEASURE_GAINS_TO_END:
        return gains_to_end(game);
    case MEASURE_EMPTY_PILES:
        return set_size(game_empty_piles(game));
    case MEASURE_PLAYERS:
        return game->kingdom->players;
    case MEASURE_GAINED:
        return turn->gained;
    case MEASURE_OVERPAID:
        return turn->overpaid;
    case MEASURE_BUYING:
        return player == game->player && game->phase == PHASE_BUY;
    case MEASURE_SOURCE:
        return question->source;
    default:
        return counted(quantity->measure, quantity, game, player);
    }
}

/* Most conditions ask what the player owns, so those two skip the long switch. */
int quantity_value(const Quantity *quantity, const Game *game, const Question *question)
{
    switch (quantity->measure) {
    case MEASURE_MONEY:
        return quantity_money(game, question->player);
    case MEASURE_OWNED:
        return counted(MEASURE_OWNED, quantity, game, question->player);
    default:
        return other_value(quantity, game, question);
    }
}

enum { TERMINAL = 6, CYCLER, SPLITTER, ANY };

const char *const GROUP_NAMES[] = {"Action",
                                   "Treasure",
                                   "Victory",
                                   "Attack",
                                   "Duration",
                                   "Night",
                                   [TERMINAL] = "Terminal",
                                   [CYCLER] = "Cycler",
                                   [SPLITTER] = "Splitter",
                                   [ANY] = "any",
                                   NULL};

static bool belongs(int group, Card card, const CardInfo *info)
{
    static const unsigned KINDS[TERMINAL] = {KIND_ACTION, KIND_TREASURE, KIND_VICTORY,
                                             KIND_ATTACK, KIND_DURATION, KIND_NIGHT};
    const bool is_action = card_is(info, KIND_ACTION);
    switch (group) {
    case TERMINAL:
        return is_action && info->now.actions == 0 && card != THRONE_ROOM;
    case CYCLER:
        return is_action && info->now.actions > 0 &&
               (info->now.cards > 0 || card == CELLAR);
    case SPLITTER:
        return is_action && info->now.actions > 1;
    case ANY:
        return true;
    default:
        return card_is(info, KINDS[group]);
    }
}

bool quantity_group(const Catalog *catalog, const char *name, CardSet *group)
{
    for (int i = 0; GROUP_NAMES[i] != NULL; i++) {
        if (strcasecmp(name, GROUP_NAMES[i]) == 0) {
            *group = 0;
            for (Card card = 0; card < catalog->count; card++) {
                *group |= belongs(i, card, &catalog->cards[card]) ? set_of(card) : 0;
            }
            return true;
        }
    }
    return false;
}
