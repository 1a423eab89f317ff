/* How the games of a run are to be played, and what comes of each. */
#ifndef DOMINION_PLAN_H
#define DOMINION_PLAN_H

#include "dominion/eval/deal.h"

enum { MOST_TURNS = 1000, USUAL_SOLO_TURNS = 30, USUAL_MATCH_TURNS = 61 };

typedef enum { FIRST_ALTERNATE, FIRST_RANDOM, FIRST_FIXED } First;

/* Only `kingdom` and `players` must be given. In all the rest, 0 is the usual thing. */
typedef struct {
    const Kingdom *kingdom; /* it says how many players there are */
    Player players[MOST_PLAYERS];
    const Deal *deals[MOST_PLAYERS];
    uint64_t seed;
    First first;
    int first_player; /* for FIRST_FIXED */
    Card goal_card;   /* the goal: player 0 owns `goal_copies` of this card */
    int goal_copies;  /* 0: there is no such goal */
    int goal_turns;   /* another goal: everyone has had so many turns. 0: none */
    int max_turns;    /* for each player. 0: USUAL_SOLO_TURNS or USUAL_MATCH_TURNS */
} Plan;

typedef enum { RESULT_NONE, RESULT_LOSS, RESULT_TIE, RESULT_WIN, RESULT_COUNT } Result;

typedef struct {
    bool finished;
    int players;
    int first; /* who started */
    int turns; /* that they took */
    int points[MOST_PLAYERS];
    Result results[MOST_PLAYERS]; /* RESULT_NONE if the game is unfinished */
} Outcome;

/* The outcome of a game that has stopped. */
Outcome outcome_of(const Game *game, int first, bool finished);

/* A player for FIRST_RANDOM: each is as likely, and it depends on nothing else. */
int plan_random_player(const Plan *plan, uint64_t number);

#endif
