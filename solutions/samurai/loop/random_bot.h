/* A team that wanders. */
#ifndef SAMURAI_RANDOM_BOT_H
#define SAMURAI_RANDOM_BOT_H

#include "samurai/loop/team.h"

/* Each agent draws a direction. If it is frozen, or that way is off the field, it
   passes. */
Team random_bot(void);

#endif
