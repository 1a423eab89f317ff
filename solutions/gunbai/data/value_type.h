#ifndef GUNBAI_VALUE_TYPE_H
#define GUNBAI_VALUE_TYPE_H

#include <stdint.h>

typedef struct {
    uint64_t bits; /* the table above, the number below: one word moves as one */
} Value;

#endif
