/* Results as text, for a terminal. */
#ifndef DOMINION_AS_TEXT_H
#define DOMINION_AS_TEXT_H

#include "dominion/print/results.h"

void as_text_write(Buffer *out, const Results *results);

#endif
