/* Results as one web page, with charts. It needs no other file and has no script. */
#ifndef DOMINION_REPORT_H
#define DOMINION_REPORT_H

#include "dominion/print/results.h"

/* The trials must have been simulated `by_turn`. */
void report_write(Buffer *out, const Results *results);

#endif
