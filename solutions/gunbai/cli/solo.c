#include "gunbai/cli/solo.h"

bool solo_open(Solo *solo, const Terms *terms, const char *path, int seat,
               Problem *problem)
{
    *solo = (Solo){.position = terms_position(terms, problem)};
    if (solo->position == NULL) {
        return false;
    }
    const Dialect dialect = terms_dialect(terms, solo->position);
    if (path == NULL) {
        solo->script.program = program_new(dialect);
    } else if (!script_load(&solo->script, path, dialect, problem)) {
        return false;
    }
    solo->arena = player_arena(terms->megabytes);
    solo->player = player_new(solo->script.program, &solo->arena, false);
    player_begin(solo->player, solo->position, seat);
    return true;
}

void solo_close(Solo *solo)
{
    player_free(solo->player);
    arena_free(&solo->arena);
    script_free(&solo->script);
    position_free(solo->position);
}
