/* Lesson:   chapters/05-gunbai/01-value/README.md
   Contract: solutions/gunbai/data/value.h
   Design the type first, in value_type.h beside this file. */
#include "gunbai/data/value.h"

Value value_of(int32_t number)
{
    /* TODO: this number, and no table. */
    return (Value){0};
}

Value value_with_table(Value value, TableId table)
{
    /* TODO: keep the number, and change the table. */
    return value;
}

int32_t value_number(Value value)
{
    /* TODO: give back one half. */
    return 0;
}

TableId value_table(Value value)
{
    /* TODO: give back the other. */
    return NO_TABLE;
}

bool value_is_true(Value value)
{
    /* TODO: only one half of a value has a say. */
    return false;
}

bool value_equals(Value one, Value other)
{
    /* TODO: here both halves have. */
    return false;
}
