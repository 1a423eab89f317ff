#include "gunbai/data/value.h"

Value value_of(int32_t number)
{
    const int64_t wide = number;
    return (Value){.is_below_zero = wide < 0,
                   .magnitude = (uint32_t)(wide < 0 ? -wide : wide)};
}

Value value_with_table(Value value, TableId table)
{
    value.ticket = table;
    return value;
}

int32_t value_number(Value value)
{
    const int64_t wide = value.magnitude;
    return (int32_t)(value.is_below_zero ? -wide : wide);
}

TableId value_table(Value value)
{
    return value.ticket;
}

bool value_is_true(Value value)
{
    return value.magnitude != 0;
}

bool value_equals(Value one, Value other)
{
    return value_number(one) == value_number(other) && one.ticket == other.ticket;
}
