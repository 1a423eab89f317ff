#!/usr/bin/env bash
# Hints, lessons, solutions and the doctor; and the file that remembers hints.
# shellcheck source=tests/tools/tutor/learner.sh
. "$ROOT/tests/tools/tutor/learner.sh"

for number in 1 2 3; do
    run 0 learner hint nim/02
    same "Hint $number of 3" "$(grep '^Hint' <<<"$OUT")"
done
run 0 learner hint nim/02
same 3 "$(grep -c '^Hint' <<<"$OUT")"
same $'data-first-tutor 1\nhints nim/02 3' "$(<"$WORK/.tutor")"

printf '\xEF\xBB\xBFdata-first-tutor 1\r\nmood good\r\ncurrent nim/01\r\n\r\nhints nim/01 1\r\n' \
    >"$WORK/.tutor"
run 0 learner hint
has "$OUT" "nim/01"
has "$OUT" "Hint 2 of 3"
has "$(<"$WORK/.tutor")" "mood good"

echo "data-first-tutor 2" >"$WORK/.tutor"
run 2 learner hint nim/02
has "$ERR" "newer tutor"
same "data-first-tutor 2" "$(<"$WORK/.tutor")"
rm "$WORK/.tutor"

run 0 learner solution nim/02
has "$OUT" "$(<"$ROOT/solutions/nim/eval.c")"
has "$OUT" "$(<"$EVAL")"
has "$OUT" "Usual mistakes"

run 0 learner lesson nim/02
has "$OUT" "world_go(int"
lacks "$OUT" "Usual mistakes"
lacks "$OUT" '"listing"'

# With no pandoc, and no way to install it, the Markdown is shown, less its answers.
mkdir bare
ln -s "$(command -v sh)" "$(command -v bash)" bare/
run 0 env PATH="$SCRATCH/bare" "$BUILD/tools/tutor" lesson nim/02 --work "$WORK"
has "$OUT" "## Your turn"
lacks "$OUT" "## Hints"
lacks "$OUT" "## The book's solution"

run 0 learner doctor
has "$OUT" "✓ a trial check"
