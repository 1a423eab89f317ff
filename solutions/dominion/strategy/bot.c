#include "dominion/strategy/bot.h"

#include "dominion/eval/score.h"
#include "dominion/strategy/defaults.h"

static bool is_top_victory(Card card)
{
    return card == PROVINCE || card == COLONY;
}

OUT_OF_LINE static bool is_behind_with(const Game *game, int player, Card card)
{
    const long long ours =
        score_standing(game, player, score_points_with(game, player, card));
    for (int other = game_next_player(game, player); other != player;
         other = game_next_player(game, other)) {
        if (score_standing(game, other, score_points(game, other)) > ours) {
            return true;
        }
    }
    return false;
}

static bool ends_in_a_loss(const Game *game, Card card)
{
    return world_supply(&game->world, card) == 1 &&
           (is_top_victory(card) || set_size(game_empty_piles(game)) >= 2) &&
           is_behind_with(game, game->player, card);
}

/* Taking the last Province but one lets the leader end the game. Better to take the
   lead with a smaller card, if the strategy lists one that would do it. */
OUT_OF_LINE static bool hands_over_the_end(const Strategy *strategy, const Game *game,
                                           Card card)
{
    if (!is_top_victory(card) || world_supply(&game->world, card) != 2 ||
        !is_behind_with(game, game->player, NO_CARD)) {
        return false;
    }
    const Rules *buys = &strategy->wishes[ASK_BUY];
    for (size_t i = 0; i < buys->count; i++) {
        const Card other = buys->items[i].card;
        if (other != card && world_supply(&game->world, other) > 0 &&
            !is_behind_with(game, game->player, other)) {
            return true;
        }
    }
    return false;
}

static bool is_unwise(const Bot *bot, const Game *game, Card card)
{
    return (bot->guarded && ends_in_a_loss(game, card)) ||
           (bot->strategy->minds_penultimate &&
            hands_over_the_end(bot->strategy, game, card));
}

/* Until then, no purchase is unwise. */
static bool is_near_the_end(const Game *game)
{
    const bool has_colonies = set_has(game->kingdom->piles, COLONY);
    return world_supply(&game->world, PROVINCE) <= 2 ||
           (has_colonies && world_supply(&game->world, COLONY) <= 2) ||
           set_rest(game_empty_piles(game)) != 0;
}

/* A ban gives way where the rules of the game leave no other choice. */
static CardSet allowed(const Rules *bans, const Game *game, const Question *question)
{
    const CardSet banned = rules_holding(bans, game, question) & ~set_of(NO_CARD);
    const CardSet left = question->options & ~banned;
    return left != 0 ? left : question->options;
}

FLATTENED OUT_OF_LINE static Card choose_with_care(const Bot *bot, const Game *game,
                                                   const Question *asked)
{
    const Strategy *strategy = bot->strategy;
    Question question = {asked->ask, asked->player, asked->source,
                         allowed(&strategy->bans[asked->ask], game, asked)};
    if (question.ask != ASK_BUY) {
        const Rule *rule =
            rules_first(&strategy->wishes[question.ask], game, &question);
        return rule != NULL ? rule->card : defaults_choose(strategy, game, &question);
    }
    Card card = NO_CARD;
    while ((card = shortlist_first(&bot->buys, game, &question)) != NO_CARD &&
           is_unwise(bot, game, card)) {
        question.options &= ~set_of(card);
    }
    return card;
}

/* Most questions need no care. Every way out of here is a plain jump to another
   function, so this one has nothing to save on the stack. */
FLATTENED static Card choose(void *context, const Game *game, const Question *question)
{
    const Bot *bot = context;
    const Strategy *strategy = bot->strategy;
    if (RARELY(strategy->bans[question->ask].count > 0)) {
        return choose_with_care(bot, game, question);
    }
    if (question->ask != ASK_BUY) {
        return strategy->wishes[question->ask].count > 0
                   ? choose_with_care(bot, game, question)
                   : defaults_choose(strategy, game, question);
    }
    if ((bot->guarded || strategy->minds_penultimate) && is_near_the_end(game)) {
        return choose_with_care(bot, game, question);
    }
    return shortlist_first(&bot->buys, game, question);
}

Player bot_player(Bot *bot)
{
    const Strategy *strategy = bot->strategy;
    shortlist_make(&bot->buys, &strategy->wishes[ASK_BUY]);
    return (Player){
        .choose = choose,
        .context = bot,
        .picks_treasures = strategy->wishes[ASK_TREASURE].count > 0 ||
                           strategy->bans[ASK_TREASURE].count > 0,
    };
}
