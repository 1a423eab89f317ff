#include "dominion/eval/eval.h"

static void start_phase(Game *game)
{
    turn_reset(&game->turn);
    game->seats[game->player].turns++;
    game_tell(game, NEWS_TURN, game->player, NO_CARD, 0);
    chores_start(game);
}

static Card pick_from_hand(const Game *game, Ask ask, const CardList *cards)
{
    return game_may_choose(game, game->player, ask, NO_CARD, game_in_hand(game, cards));
}

static void action_phase(Game *game)
{
    while (game->turn.actions > 0) {
        const Card card = pick_from_hand(game, ASK_PLAY, &game->kingdom->actions);
        if (card == NO_CARD) {
            return;
        }
        game->turn.actions--;
        actions_play(game, card, ZONE_HAND);
    }
}

static void buy_phase(Game *game)
{
    const int gained_before = game->turn.gained;
    chores_treasures(game);
    while (game->turn.buys > 0) {
        const Card card =
            game_may_choose(game, game->player, ASK_BUY, NO_CARD, buy_options(game));
        const int spare = buy_funds(game) - game_card(game, card)->cost;
        buy_make(game, card, offers_ask_overpay(game, card, spare));
    }
    chores_end_buying(game, game->turn.gained - gained_before);
}

static void night_phase(Game *game)
{
    Card card = NO_CARD;
    while ((card = pick_from_hand(game, ASK_NIGHT, &game->kingdom->nights)) !=
           NO_CARD) {
        actions_play(game, card, ZONE_HAND);
    }
}

static void cleanup_phase(Game *game)
{
    game_tell(game, NEWS_CLEANUP, game->player, NO_CARD, 0);
    chores_discard(game);
    chores_next_hand(game);
    game->player = game_next_player(game, game->player);
}

void eval_phase(Game *game)
{
    switch (game->phase) {
    case PHASE_START:
        start_phase(game);
        game->phase = PHASE_ACTION;
        break;
    case PHASE_ACTION:
        action_phase(game);
        game->phase = PHASE_BUY;
        break;
    case PHASE_BUY:
        buy_phase(game);
        game->phase = PHASE_NIGHT;
        break;
    case PHASE_NIGHT:
        night_phase(game);
        game->phase = PHASE_CLEANUP;
        break;
    case PHASE_CLEANUP:
        cleanup_phase(game);
        game->phase = PHASE_START;
        break;
    }
}

void eval_turn(Game *game)
{
    do {
        eval_phase(game);
    } while (game->phase != PHASE_START);
}

Game eval_go(Game game)
{
    eval_turn(&game);
    return game;
}

bool eval_is_over(const Game *game)
{
    const CardSet empty = game_empty_piles(game);
    return empty != 0 &&
           (set_has(empty, PROVINCE) || set_has(empty, COLONY) || set_size(empty) >= 3);
}
