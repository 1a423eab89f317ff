/* Values in tests: how to make one with a table, and how to show one. */
#ifndef GUNBAI_TESTS_VALUES_H
#define GUNBAI_TESTS_VALUES_H

#include "gunbai/data/value.h"
#include "support/step.h"

static inline Value pair(int32_t number, TableId table)
{
    return value_with_table(value_of(number), table);
}

static inline const char *pair_shown(int32_t number, TableId table)
{
    return table == NO_TABLE ? shown("{%d, no table}", (int)number)
                             : shown("{%d, table %u}", (int)number, (unsigned)table);
}

static inline const char *value_shown(Value value)
{
    return pair_shown(value_number(value), value_table(value));
}

#endif
