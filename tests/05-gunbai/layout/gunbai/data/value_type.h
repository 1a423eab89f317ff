/* A second design: the two halves side by side, with the number's sign apart. */
#ifndef GUNBAI_VALUE_TYPE_H
#define GUNBAI_VALUE_TYPE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool is_below_zero;
    uint32_t ticket;
    uint32_t magnitude;
} Value;

#endif
