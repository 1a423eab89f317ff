#!/usr/bin/env bash
# The prover can fail: with weakened tests, it names what they miss.
# shellcheck source=tests/tools/check/learner.sh
. "$ROOT/tests/tools/check/learner.sh"

cat >weak.c <<'C'
#include "nim/rules.h"
#include "support/step.h"
STEP_SUITE(rules);
Test(rules, one_case)
{
    expect_bool(true, rules_allow_start(15));
}
C
course_with "s|^test\t.*/00-rules.c|test\t$PWD/weak.c|"

run 1 prove nim/00 --build build
has "$OUT" 'FAILED the tests catch refuses-ten'
has "$OUT" 'ok     the solution passes'

run 1 prove nim/00 --build build --mutants
has "$OUT" 'return stones [>= -> >] SMALLEST_START'
has "$OUT" 'take >= [1 -> 2]'
has "$OUT" '[return stones -> nothing];'
