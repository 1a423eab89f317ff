/* A tournament's standings. None of these forms holds a line of anyone's script. */
#ifndef GUNBAI_STANDINGS_H
#define GUNBAI_STANDINGS_H

#include <stdio.h>

#include "common/batch_options.h"
#include "common/grid.h"
#include "gunbai/contest/tournament.h"

void standings_print(FILE *out, const Tournament *tournament, Format format);

/* The table that people read, and a sentence that says what was played. */
Grid standings_grid(const Tournament *tournament);
void standings_add_summary(Buffer *out, const Tournament *tournament);

/* Mean points, with an interval that stays within the points that a game can give. */
Estimate standings_points(const Standing *standing);

#endif
