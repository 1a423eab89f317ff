/* A person at the terminal, as a team.

   People are consulted before the turn begins, and the match is given their answers
   later. So when one of them saves the game, no bot has yet drawn on the luck of
   that turn. */
#ifndef SAMURAI_PERSON_H
#define SAMURAI_PERSON_H

#include <stdio.h>

#include "samurai/loop/team.h"
#include "samurai/print/story.h"

/* The files that are written when the game ends, so that a position saved in one would
   be lost. Any may be NULL. */
typedef struct {
    const char *position, *log, *html;
} Recordings;

typedef struct {
    Team helper; /* who plays after "auto" */
    FILE *screen;
    Recordings recordings;
    Answer answer;
    int auto_turns;
} Person;

typedef enum { PERSON_READY, PERSON_QUIT, PERSON_GONE } PersonState;

Person person_new(Team helper, FILE *screen, Recordings recordings);

/* Asks until there is an answer for this turn, or the game must stop. */
PersonState person_consult(Person *person, const Position *position, int seat,
                           const Audience *audience);

Team person_team(Person *person);

#endif
