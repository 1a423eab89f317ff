#include "gunbai/data/value.h"

enum { NUMBER_BITS = 32 };

Value value_of(int32_t number)
{
    /* By way of uint32_t, or a minus sign would spread into the table's half. */
    return (Value){.bits = (uint32_t)number};
}

Value value_with_table(Value value, TableId table)
{
    return (Value){.bits = (uint64_t)table << NUMBER_BITS | (uint32_t)value.bits};
}

int32_t value_number(Value value)
{
    return (int32_t)(uint32_t)value.bits;
}

TableId value_table(Value value)
{
    return (TableId)(value.bits >> NUMBER_BITS);
}

bool value_is_true(Value value)
{
    return value_number(value) != 0;
}

bool value_equals(Value one, Value other)
{
    return one.bits == other.bits;
}
