#include "trial.h"

#include <stdlib.h>
#include <string.h>

#include "common/memory.h"
#include "gunbai/compile/compile.h"

char *trial_lines(const char *script)
{
    char *lines = memory_string(script);
    for (char *semicolon; (semicolon = strchr(lines, ';')) != NULL;) {
        *semicolon = '\n';
    }
    return lines;
}

Trial *trial_new(const char *script, Profile profile, int64_t limit, Problem *problem)
{
    char *lines = trial_lines(script);
    Program *program = compile_string("s", lines, dialect_of(profile, limit), problem);
    free(lines);
    if (program == NULL) {
        return NULL;
    }
    Setup setup = USUAL_SETUP;
    setup.profile = profile;
    Trial *trial = memory_new(1, sizeof(Trial));
    trial->program = program;
    trial->position = position_new(setup, 1);
    trial->arena = player_arena(4);
    trial->player = player_new(program, &trial->arena, false);
    player_begin(trial->player, trial->position, 0);
    return trial;
}

void trial_free(Trial *trial)
{
    player_free(trial->player);
    arena_free(&trial->arena);
    position_free(trial->position);
    program_free(trial->program);
    free(trial);
}
