/* Small mechanical changes to C, each of which a good test should notice: a comparison
   or operator flipped, a constant moved by one, a statement dropped. */
#ifndef PROVE_MUTANTS_H
#define PROVE_MUTANTS_H

#include <stddef.h>

enum { MUTANT_TEXT_SIZE = 32 };

typedef struct {
    size_t start, length;        /* the bytes that go */
    char text[MUTANT_TEXT_SIZE]; /* and what takes their place */
} Mutant;

typedef struct {
    Mutant *items; /* the caller's to free */
    int count;
} Mutants;

/* All that can be made of formatted C, inside its braces. Some will not compile. */
Mutants mutants_of(const char *source);

#endif
