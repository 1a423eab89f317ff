/* A progress bar that counts games on standard error. It stands between us and
   common/progress.h, whose Progress cannot share a file with the game's. */
#ifndef GUNBAI_METER_H
#define GUNBAI_METER_H

typedef struct Meter Meter;

Meter *meter_new(long long games);
void meter_add_game(Meter *meter);

/* Rubs out the bar too. */
void meter_free(Meter *meter);

#endif
