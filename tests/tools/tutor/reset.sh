#!/usr/bin/env bash
# tutor reset never loses a file.
# shellcheck source=tests/tools/tutor/learner.sh
. "$ROOT/tests/tools/tutor/learner.sh"

starter=$ROOT/steps/01-nim/02-eval/eval.c
run 0 learner reset nim/02
has "$OUT" "already the starter"
same eval.c "$(ls "${EVAL%/*}")"

for attempt in 1 2; do
    echo "attempt $attempt" >"$EVAL"
    run 0 learner reset nim/eval
    has "$OUT" "eval.c.saved-$attempt"
    cmp "$starter" "$EVAL"
done
same "attempt 1" "$(<"$EVAL.saved-1")"
same "attempt 2" "$(<"$EVAL.saved-2")"

# A file too large to check is still the learner's.
head -c 3000000 /dev/zero >"$EVAL"
run 0 learner reset nim/02
same 3000000 "$(wc -c <"$EVAL.saved-3" | tr -d ' ')"

rm -r "$WORK/01-nim/01-data"
run 0 learner reset nim
diff -r "$ROOT/steps/01-nim/01-data" "$WORK/01-nim/01-data"

# When the starter cannot be written, the learner's file stays where it was.
echo "mine" >"$EVAL"
status=0
report=$(trap '' XFSZ && ulimit -f 0 && learner reset nim/02 2>&1) || status=$?
same 2 "$status"
has "$report" "cannot write"
same mine "$(<"$EVAL")"
