/* The phases of a turn, and the end of the game. */
#ifndef DOMINION_EVAL_H
#define DOMINION_EVAL_H

#include "dominion/eval/actions.h"
#include "dominion/eval/buy.h"
#include "dominion/eval/chores.h"

/* Plays the whole of `game->phase`, and moves on to the next phase.

   START    Calls turn_reset, and counts one more of the seat's `turns`.
            Tells NEWS_TURN. Then chores_start.
   ACTION   While an Action is left, the player may pick one of the kingdom's `actions`
            from their hand (ASK_PLAY). That spends an Action, and then it is played.
   BUY      chores_treasures. While a Buy is left, the player may pick one of
            buy_options (ASK_BUY); offers_ask_overpay; buy_make. Then chores_end_buying.
   NIGHT    As ACTION, with `nights` and ASK_NIGHT, but it costs nothing.
   CLEANUP  Tells NEWS_CLEANUP; chores_discard; chores_next_hand. Next comes the START
            of the next player.

   These questions have NO_CARD as their source. This news has NO_CARD and amount 0. */
void eval_phase(Game *game);

/* Plays phases until a turn has ended. */
FLATTENED void eval_turn(Game *game);

/* The pure form: the game after that, with the caller's left as it was. */
Game eval_go(Game game);

/* Whether the Provinces, the Colonies or any three piles have run out. */
bool eval_is_over(const Game *game);

#endif
