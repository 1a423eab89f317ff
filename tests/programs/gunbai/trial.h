/* One run of a script, as team 0 on turn 0 of the usual game with a start of 1. */
#ifndef TESTS_GUNBAI_TRIAL_H
#define TESTS_GUNBAI_TRIAL_H

#include "common/problem.h"
#include "gunbai/game/player.h"

typedef struct {
    Program *program;
    Position *position;
    Arena arena;
    Player *player;
} Trial;

/* Ready to run; or NULL if the script is refused. A semicolon is a line break. */
Trial *trial_new(const char *script, Profile profile, int64_t limit, Problem *problem);
void trial_free(Trial *trial);

/* The script with its semicolons as line breaks, for the caller to free. */
char *trial_lines(const char *script);

#endif
