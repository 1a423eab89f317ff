#include "gunbai/data/dialect.h"

#include <stddef.h>

Dialect dialect_2012(const Builtin *builtins)
{
    return (Dialect){
        .limit = 2000,
        .tests_every_charge = true,
        .has_short_names = true,
        .test_cost = 1,
        .call_statement_cost = 1,
        .argument_cost = 2,
        .builtins = builtins,
    };
}

Dialect dialect_2013(const Builtin *builtins)
{
    return (Dialect){.limit = 1000000, .builtins = builtins};
}

const char *status_message(Status status)
{
    static const char *const MESSAGES[STATUS_COUNT] = {
        [STATUS_OVER_BUDGET] = "Cost limit exceeded",
        [STATUS_DIVIDED_BY_ZERO] = "Zero division with /",
        [STATUS_REMAINDER_BY_ZERO] = "Zero division with %",
        [STATUS_TOO_DEEP] = "Calls too deep",
        [STATUS_OUT_OF_MEMORY] = "Memory limit exceeded",
        [STATUS_TOO_MUCH_TOIL] = "Too much work at no cost",
    };
    return MESSAGES[status];
}
