#include "check/limit_options.h"

enum { LONGEST_SECONDS = 24 * 60 * 60 };

static Option seconds_option(const char *name, const char *help, int *seconds)
{
    return (Option){.name = name,
                    .value = "N",
                    .help = help,
                    .integer = seconds,
                    .min = 1,
                    .max = LONGEST_SECONDS};
}

LimitOptions limit_options(CheckOptions *options)
{
    return (LimitOptions){{
        seconds_option("--test-seconds", "the time allowed for each test (5)",
                       &options->test_seconds),
        seconds_option("--compile-seconds", "for the compiler (30)",
                       &options->compile_seconds),
        seconds_option("--step-seconds", "for all of a step's tests (60)",
                       &options->step_seconds),
        {0},
    }};
}
