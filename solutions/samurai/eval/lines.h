/* Which lines are syzygies. In effect: those of exactly four agents, one of them a dog,
   that share no agent with another such line. */
#ifndef SAMURAI_LINES_H
#define SAMURAI_LINES_H

#include "samurai/eval/syzygy.h"

enum { SYZYGY_SIZE = 4 };

typedef struct {
    int count;
    Line of[AGENTS / SYZYGY_SIZE]; /* no agent is in two */
} Lines;

/* The lines that are to be reversed, if the countdown allows it. */
Lines lines_choose(const World *world);

#endif
