/* One script, alone in a game that never gets past its first turn. */
#ifndef GUNBAI_SOLO_H
#define GUNBAI_SOLO_H

#include "gunbai/cli/terms.h"

typedef struct {
    Position *position;
    Script script;
    Arena arena;
    Player *player; /* ready to run */
} Solo;

/* With no `path`, the program is empty. Close it even if this fails. */
bool solo_open(Solo *solo, const Terms *terms, const char *path, int seat,
               Problem *problem);
void solo_close(Solo *solo);

#endif
