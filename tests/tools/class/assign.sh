#!/usr/bin/env bash
# tutor assign: points, private tests, and what it refuses.
# shellcheck source=tests/tools/class/instructor.sh
. "$ROOT/tests/tools/class/instructor.sh"

send private/01-nim/02-eval.c <<'END'
#include "nim/eval.h"
#include "support/step.h"
STEP_SUITE(eval);
Test(eval, a_heap_of_a_million)
{
    trying("a SECRET case");
    expect_int(999997, world_stones(world_go(3, world_new(1000000, 1))));
}
END
run 0 tutor assign nim/02 nim/0..nim/0 --out hw --title '週 2, "Nim"' --points nim=1 \
    --points nim/eval=10 --private-tests private
has "$OUT" "2 steps, 11 points"
same '["data-first-assignment",1,[["nim/00",1],["nim/02",10]]]' \
    "$(jq -c '[.format, .version, [.steps[] | [.id, .points]]]' hw/assignment.json)"
! grep -rq "SECRET\|a_heap_of_a_million" hw/handout || fail "a private test is in the handout"
has "$(cmake -E tar tf hw/handout.zip)" "handout/lessons/nim-02.html"
lacks "$(cmake -E tar tf hw/handout.zip)" "grader"

# This answer fits the public tests alone, and prints what it is given.
honest_answer | send class/ann/eval.c
honest_answer | sed '1a #include <stdio.h>
s/{ return world_new(world_stones(w) - take/{ printf("%d", world_stones(w)); return world_new(world_stones(w) % 5000 - take/' |
    send class/bob/eval.c
run 0 grade class --out out
same "ann,,10,11,0,10" "$(row ann)"
same "bob,,8,11,0,8" "$(row bob)"
has "$(<out/feedback/bob.txt)" "FAILED  a heap of a million (private)"
lacks "$(<out/feedback/bob.txt)" "SECRET"
lacks "$(<out/feedback/bob.txt)" "1000000"
has "$(<out/canvas.csv)" 'Section,"週 2, ""Nim"""'

# Points can be changed afterwards, in Notepad, and nothing is compiled again.
{ printf '\xEF\xBB\xBF' && sed 's/"points": 10/"points": 20/; s/$/\r/' hw/assignment.json; } >edited
cp edited hw/assignment.json
run 0 grade class --out out
has "$OUT" "checked in this run: 0"
same "bob,,16,21,0,16" "$(row bob)"
sed 's/"points": 20/"points": 2.5/' edited >hw/assignment.json
run 2 grade class --out out
has "$ERR" "nim/02: points must be a whole number"
sed 's/"points": 20/"points": twenty/' edited >hw/assignment.json
run 2 grade class --out out
has "$ERR" "hw/assignment.json:"
sed 's/"version": 1/"version": 2/' edited >hw/assignment.json
run 2 grade class --out out
has "$ERR" "newer course"

refused() {
    local cause=$1
    shift
    run 2 tutor assign "$@" --out refused
    has "$ERR" "$cause"
    [[ ! -e refused ]] || fail "a refusal left its folder behind"
}
refused "runs backwards" nim/05..nim/02
refused "has no points" nim/all
refused "nim/03 is not assigned" nim/02 --points nim/03=4
refused "whole number" nim/02 --points nim/02=lots
sed -i.old 's/999997/5/' private/01-nim/02-eval.c
refused "the book's own answer to nim/02 does not pass" nim/02 --private-tests private
mv private/01-nim/02-eval.c private/extra.c
refused "which step is this for?" nim/02 --private-tests private
run 2 tutor assign nim/02 --out hw
has "$ERR" "not empty"
run 2 tutor assign nim/99 --out new/../hw
has "$ERR" "No such file or directory"
[[ -f hw/assignment.json && ! -e new ]] || fail "a path with .. got past the guard"
