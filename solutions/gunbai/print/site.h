/* A tournament as a folder of pages that can be put on any web server. It holds no
   script, and nothing that a script printed. */
#ifndef GUNBAI_SITE_H
#define GUNBAI_SITE_H

#include "gunbai/contest/tournament.h"

/* Makes the folder if need be. Call it before the games, to find a bad path early. It
   fails if a page would take the place of the file `log`, which may be NULL. */
bool site_prepare(const char *folder, int replays, const char *log, Problem *problem);

/* Writes index.html, standings.csv, standings.json, and replay-N.html for up to
   `replays` games, spread evenly over the last round. */
bool site_write(const char *folder, const Tournament *tournament, const char *title,
                int replays, Problem *problem);

#endif
