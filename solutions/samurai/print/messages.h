/* Every sentence that a game shows to its players. */
#ifndef SAMURAI_MESSAGES_H
#define SAMURAI_MESSAGES_H

#include "common/language.h"

/* Beside each: what fills its blanks, in the same order in every language. */
typedef enum {
    SAY_TURN,      /* turn, turns */
    SAY_COUNTDOWN, /* turns to wait */
    SAY_AREA,      /* area */
    SAY_POINTS,    /* points */
    SAY_SYZYGY,    /* the agents' names */
    SAY_SIEGE,     /* team's letter, cells */
    SAY_SPAN,      /* team's letter */
    SAY_OVER,      /* turns played */
    SAY_HELP,
    SAY_PROMPT, /* team's letter */
    SAY_NOT_UNDERSTOOD,
    SAY_SAVED,   /* file, the four teams */
    SAY_STOPPED, /* turn */
    SAY_INPUT_ENDED,
    SAY_COUNT
} Saying;

const char *saying_text(Saying saying, Language language);

#endif
