/* A Dominion strategy in our own format. */
#include "fuzz/fuzz.h"
#include "fuzz/trial.h"

bool fuzz(Input *input)
{
    return fuzz_strategy(fuzz_file(input, ".txt"));
}
