/* Results as CSV, with a row for each estimate. Rows for each game are in rows.h. */
#ifndef DOMINION_AS_CSV_H
#define DOMINION_AS_CSV_H

#include "dominion/print/results.h"

void as_csv_write(Buffer *out, const Results *results);

#endif
