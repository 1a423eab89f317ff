#!/usr/bin/env bash
# ./tutor and tutor init, in a copy that has never been built.
# shellcheck source=tests/support/script.sh
. "$ROOT/tests/support/script.sh"

export DATA_FIRST_SETUP=skip
course="$SCRATCH/石取り course"
run 0 tutor init "$course"
[[ ! -e $course/build && ! -e $course/work && ! -e $course/.git ]] ||
    fail "the copy is not fresh"
run 2 "$ROOT/tutor" init "$course"
has "$ERR" "not empty"
mkdir mine && echo mine >mine/README.md
run 2 "$ROOT/tutor" init new/../mine
same mine "$(<mine/README.md)"
run 2 "$ROOT/tutor" init "a;b"
has "$ERR" "semicolon"

# Two at once, from another folder, one of them by a link.
ln -s "$course/tutor" link
./link list --json >first.json 2>/dev/null &
run 0 "$course/tutor" list --json
wait $!
same nim/00 "$(jq -r '.[0].id' <<<"$OUT")"
same "$OUT" "$(<first.json)"
diff -r "$course/steps/01-nim" "$course/work/01-nim"

# When nothing has changed, CMake is not even started.
mkdir traps
printf '#!/bin/sh\nexit 99\n' >traps/cmake
chmod +x traps/cmake
cp "$course/solutions/nim/eval.c" "$course/work/01-nim/02-eval/"
run 0 env PATH="$SCRATCH/traps:$PATH" ./link check nim/02
same "" "$ERR"

# A change to the course is seen, even with an old date.
lists=$course/chapters/01-nim/02-eval/CMakeLists.txt
sed 's/TITLE "[^"]*"/TITLE "A new title"/' "$lists" >changed
touch -t 200001010000 changed
mv changed "$lists"
run 0 ./link list
has "$OUT" "A new title"

mv "$course" "$SCRATCH/semi;colon"
run 2 "$SCRATCH/semi;colon/tutor" list
has "$ERR" "semicolon"

mv "$SCRATCH/semi;colon" moved
run 0 moved/tutor check nim/02

rm -r moved/work
run 1 moved/tutor check nim/02
has "$OUT" "tests pass"

touch moved/.installed
run 2 moved/tutor check
has "$ERR" "tutor init DIR"
run 0 moved/tutor init again
[[ -x again/tutor && ! -e again/.installed ]] || fail "the copy is not a working one"
