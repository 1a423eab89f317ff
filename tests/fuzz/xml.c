/* A Dominion strategy in XML. Expat reads the tags; their meaning is ours to find. */
#include "fuzz/fuzz.h"
#include "fuzz/trial.h"

bool fuzz(Input *input)
{
    return fuzz_strategy(fuzz_file(input, ".xml"));
}
