#!/usr/bin/env bash
# A fault of the machine is not the learner's, and Ctrl-C leaves nothing behind.
# shellcheck source=tests/tools/check/learner.sh
. "$ROOT/tests/tools/check/learner.sh"

cp "$SOLUTION" "$FILE"

course_with 's|^compiler\t.*|compiler\t/no/such/cc|'
verdict 2 --build build
has "$OUT" 'not in your code'
has "$OUT" 'Cannot run /no/such/cc'

printf '#!/bin/sh\necho "fatal error: error writing: No space left on device"; exit 1\n' >full-cc
chmod +x full-cc
course_with "s|^compiler\t.*|compiler\t$PWD/full-cc|"
verdict 2 --build build
has "$OUT" 'No space left on device'

course_with 's|^finds-leaks.*||; s|^launcher.*||; 1a launcher\tfalse'
verdict 2 --build build
has "$OUT" 'No test could start'

course_with '/^criterion-link-flag/d'
verdict 2 --build build
has "$OUT" 'Criterion, which runs the tests, is not installed'
[[ ! -e build/verdicts ]] || fail 'a fault was recorded as a verdict'

course_with '1s/1/2/'
verdict 2 --build build
has "$ERR" 'another version'

# The looping test says who it is, so that we can see it go.
course_with ''
before_going "FILE *f = fopen(\"$PWD/looping\", \"w\"); fprintf(f, \"%d\", getpid()); fclose(f); for (;;) {}"
check nim/02 --work 'my 作業' --build build --test-seconds 60 >/dev/null &
checker=$!
until [[ -s looping ]]; do
    kill -0 $checker || fail 'the check ended by itself'
    sleep 0.05
done
kill -TERM $checker
status=0
wait $checker || status=$?
same 143 $status
same '' "$(ls build/private)"
is_running() { [[ $(ps -o stat= -p "$(<looping)") == [RS]* ]]; }
for _ in {1..40}; do
    is_running && sleep 0.05
done
! is_running || fail 'the test outlived the checker'
