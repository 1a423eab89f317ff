/* Random scripts that always compile. They have few names, so that tables are shared,
   and calls change variables in the middle of expressions. */
#ifndef TESTS_GUNBAI_GENERATE_H
#define TESTS_GUNBAI_GENERATE_H

#include <stdbool.h>
#include <stdint.h>

/* For the caller to free. */
char *generate_script(uint64_t seed, bool has_short_names);

#endif
