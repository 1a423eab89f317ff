/* A match, and the list of its turns. */
#ifndef SAMURAI_LOOP_H
#define SAMURAI_LOOP_H

#include "samurai/loop/record.h"

/* All of it is on loan. */
typedef struct {
    Position *position;
    Team teams[TEAMS];
    Referee *referee;
    Record *record; /* NULL if none is kept */
} Match;

/* Puts `turn`, whose `next` is NULL, at the end, without walking along the list.
   The list now owns it. */
void turns_append(Turns *turns, Turn *turn);

/* Gives every turn to turn_free, and leaves the list empty. */
void turns_free(Turns *turns);

/* Asks each team once, seat 0 first. Then adds the turn to the record, if there is
   one, and plays it. */
void match_turn(const Match *match);

/* Plays turns until the game is over. It may be over already. */
void match_play(const Match *match);

/* A new position: the record's start after its first `count` turns, or after all of
   them if it has fewer. */
Position *record_replay(const Record *record, int count);

#endif
