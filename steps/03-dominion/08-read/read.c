/* Lesson:   chapters/03-dominion/08-read/README.md
   Contract: solutions/dominion/read/read.h */
#include "dominion/read/read.h"

#include <errno.h>
#include <stdio.h>

bool read_exists(const char *path, bool *exists, Problem *problem)
{
    /* TODO: try to open it. If that fails, errno says why. */
    return problem_set(problem, "read_exists is not written yet");
}

bool read_rule(Scanner *scanner, Strategy *strategy, Problem *problem)
{
    /* TODO: ["never"] VERB CARD ["for" CARD] ["if" CONDITION], and nothing more. */
    return problem_set(problem, "read_rule is not written yet");
}

bool read_strategy(TextFile *file, const Catalog *catalog, const Parameters *overrides,
                   Strategy *strategy, Problem *problem)
{
    /* TODO: tidy the file, and give each line a Scanner. */
    return problem_set(problem, "read_strategy is not written yet");
}
