#!/usr/bin/env bash
# An assignment with --variant, from the handout to the marks.
# shellcheck source=tests/tools/class/instructor.sh
. "$ROOT/tests/tools/class/instructor.sh"

number=18446744073709551557

for wrong in -1 18446744073709551616 seven; do
    run 2 tutor assign --no-browser nim/project --variant "$wrong" --out hw
    has "$ERR" "expected random, or a whole number"
done
run 2 tutor assign --no-browser nim/02 --variant 7 --out hw
has "$ERR" "would change none of these"
has "$ERR" "nim/05b"
[[ ! -e hw ]] || fail "a refusal left a folder behind"

run 0 tutor-class vary nim/project --variant random
first=$OUT
run 0 tutor-class vary nim/project --variant random
second=$OUT
run 0 tutor-class vary nim/project --variant random
[[ $first != "$OUT" || $second != "$OUT" ]] || fail "random is always the same"

run 0 tutor assign --no-browser nim/05b nim/project/1 --variant "$number" --title Week --out hw
has "$OUT" "variant $number"
run 0 jq -r .variant hw/assignment.json
same "$number" "$OUT"
run 1 grep -rliE "$number|$(printf %x "$number")|tally=|bug-1" hw/handout
run 0 find hw/handout -name '*.variants' -o -name '*.mistakes' -o -name projects
same "" "$OUT"
file_has hw/handout/lessons/nim-project.txt "own version of the game"

# What a number draws is promised.
run 0 jq -r '.choices | map(sub(".* "; "")) | join(" ")' hw/assignment.json
same 'letter=H mark=: mark-role=parts bug-1=skips-the-first-letter bug-2=refuses-the-limit bug-3=remembers-the-total tally=last opener=odd ending=winner square=% soap=* numbers=below tally-line=last row-end=number after-slip=show gaps=dots again=even' "$OUT"

for name in own book; do
    from=$ROOT
    [[ $name == book ]] || from=hw/grader
    send "class/$name/01-nim/project/chocolate.c" <"$from/solutions/projects/nim/chocolate.c"
    send "class/$name/roman.c" <"$from/solutions/practice/01-nim/05b-roman/roman.c"
done
run 0 grade class --out out
totals own=13 book=1.67 # for calling strtol, which one test of six asks
flagged book "nim/project: the book's answer"
flagged book "nim/05b: the book's answer"
flagged own "nim/project: this variant's hidden answer"
file_has out/code/own.html "<strong>1. The world is one value.</strong>"

[[ -n ${DATA_FIRST_EVERYTHING-} ]] || exit 0

run 0 tutor assign --no-browser nim/05b nim/project/1 --variant "$number" --title Week --out again
run 0 diff -r hw/handout again/handout
run 0 diff -r hw/grader again/grader

# The recordings are the variant's.
run 1 hw/handout/tutor check nim/project/1
cp class/book/01-nim/project/chocolate.c hw/handout/work/01-nim/project/
run 1 hw/handout/tutor check nim/project/1
cp class/own/01-nim/project/chocolate.c hw/handout/work/01-nim/project/
run 0 hw/handout/tutor check nim/project/1
