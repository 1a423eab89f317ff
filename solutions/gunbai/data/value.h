/* A value of Gunbai Script: a number and, at the same time, perhaps a table.
   Only value.c may look inside one. A Value whose bytes are all zero must be the
   number 0 with no table, so that memory can be cleared in one sweep. */
#ifndef GUNBAI_VALUE_H
#define GUNBAI_VALUE_H

#include <stdbool.h>
#include <stdint.h>

#include "gunbai/data/value_type.h"

/* Names a table, as a ticket names a coat. Any number but NO_TABLE may be one. */
typedef uint32_t TableId;
enum { NO_TABLE = 0 };

/* This number, with no table. */
Value value_of(int32_t number);

/* The number of `value`, with this table in place of any that it had. */
Value value_with_table(Value value, TableId table);

int32_t value_number(Value value);

/* Its table, or NO_TABLE. */
TableId value_table(Value value);

/* Whether `if` would go ahead: the number is not 0. The table has no say. */
bool value_is_true(Value value);

/* Whether `==` holds: the same number, and the same table or none. */
bool value_equals(Value one, Value other);

#endif
