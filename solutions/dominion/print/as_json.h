/* Results as JSON. book/manual/dominion.md lists the keys. */
#ifndef DOMINION_AS_JSON_H
#define DOMINION_AS_JSON_H

#include "dominion/print/results.h"

void as_json_print(FILE *out, const Results *results);

#endif
