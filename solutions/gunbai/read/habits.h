/* What people bring from other languages, and what this one has in its place. */
#ifndef GUNBAI_HABITS_H
#define GUNBAI_HABITS_H

#include "gunbai/data/slice.h"

/* Advice for a `token` of `script` that the grammar has no place for; or NULL. */
const char *habits_advice(Slice script, Slice token);

#endif
