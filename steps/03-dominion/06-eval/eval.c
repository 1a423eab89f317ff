/* Lesson:   chapters/03-dominion/06-eval/README.md
   Contract: solutions/dominion/eval/eval.h */
#include "dominion/eval/eval.h"

/* TODO: a static function for each of the five phases. */

void eval_phase(Game *game)
{
    /* TODO: play the phase that the game is in, and set the next. */
}

void eval_turn(Game *game)
{
    /* TODO: play phases until the next PHASE_START. */
}

Game eval_go(Game game)
{
    /* TODO: this is your own copy already. */
    return game;
}

bool eval_is_over(const Game *game)
{
    /* TODO: look at game_empty_piles. */
    return true;
}
