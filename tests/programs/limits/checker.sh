#!/usr/bin/env bash
# The limits on a learner's code that tests/tools/check does not reach.
# shellcheck source=tests/tools/check/learner.sh
. "$ROOT/tests/tools/check/learner.sh"

# This macro would become ten thousand million semicolons.
{
    cat "$SOLUTION"
    echo '#define TEN(x) x x x x x x x x x x'
    echo 'TEN(TEN(TEN(TEN(TEN(TEN(TEN(TEN(TEN(TEN(;))))))))))'
} >"$FILE"
verdict 1 --compile-seconds 1
has "$OUT" 'The compiler reached its limit'

# Memory that has been freed does not count, though AddressSanitizer holds on to some.
before_going 'static int rounds; for (; rounds < 4000; rounds++) { char *p = malloc(100000); for (int i = 0; i < 100000; i += 4096) { p[i] = 1; } free(p); }'
verdict 0 --test-seconds 60

# A full disk is the machine's fault, and no verdict on the file is kept.
before_going "/* $SCRATCH */"
status=0
said=$(trap '' XFSZ && ulimit -f 0 && check nim/02 --work 'my 作業' 2>&1) || status=$?
same 2 "$status"
has "$said" 'File too large'
run 0 tutor list --json --work 'my 作業'
same unchecked "$(jq -r '.[] | select(.id == "nim/02") | .status' <<<"$OUT")"

# Where leaks cannot be found, as on a Mac, a pass says so.
course_with '/^finds-leaks/d'
before_going 'char *lost = malloc(8); lost[0] = 1;'
verdict 0 --build build
has "$OUT" 'Leaks cannot be checked'
