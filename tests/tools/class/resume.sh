#!/usr/bin/env bash
# An interrupted run goes on where it stopped.
# shellcheck source=tests/tools/class/instructor.sh
. "$ROOT/tests/tools/class/instructor.sh"

run 0 tutor assign nim/02 --out hw
for number in 1 2 3 4 5 6; do
    { honest_answer && echo "/* $number */"; } | send class/student$number/eval.c
done
flags=(--out out --threads 1)
has_sandbox || flags+=(--no-sandbox)
mkdir temporary && chmod a+rx "$SCRATCH"
export TMPDIR=$SCRATCH/temporary

count_marks() {
    find out -path '*/.marks/*.json' 2>/dev/null | wc -l
}

tutor grade hw class "${flags[@]}" 2>stopped &
grader=$!
until (($(count_marks) >= 2)); do
    kill -0 $grader || fail "grading ended early: $(<stopped)"
    sleep 0.02
done
kill -TERM $grader
status=0
wait $grader || status=$?
same 143 "$status"
has "$(<stopped)" "goes on from here"
same "" "$(ls -A temporary)"
[[ ! -e out/grades.csv ]] || fail "half a class was written up"

made=$(count_marks)
run 0 tutor grade hw class "${flags[@]}"
has "$OUT" "checked in this run: $((6 - made))."
same 6 "$(grep -c ',5,5,5$' out/grades.csv)"

# A new version of one student's file is the only thing checked; new tests, everything.
partial_answer >class/student1/eval.c
run 0 tutor grade hw class "${flags[@]}"
has "$OUT" "checked in this run: 1."
same "student1,,3.75,5,3.75" "$(row student1)"
rm -r class/student[3-6]
echo "/* corrected */" >>hw/grader/tests/01-nim/02-eval.c
run 0 tutor grade hw class "${flags[@]}"
has "$OUT" "checked in this run: 2."

# A mark that was earned under one limit is not kept under another.
rm -r class/student2
run 0 tutor grade hw class "${flags[@]}" --compile-seconds 90
has "$OUT" "checked in this run: 1."

# What the instructor has changed or added is moved aside, and nothing else ever was.
[[ ! -e out/kept-1 ]] || fail "the grader set aside its own files"
echo "See me." >>out/feedback/student1.txt
sed -i 's/3.75/4/' out/grades.csv
echo "found" | send out/similarity/nim-02/results/overview.json
run 0 tutor grade hw class "${flags[@]}" --compile-seconds 90
has "$ERR" "now in out/kept-1/"
same "feedback/student1.txt
grades.csv
similarity/nim-02/results/overview.json" "$(find out/kept-1 -type f -printf '%P\n' | sort)"
has "$(<out/kept-1/feedback/student1.txt)" "See me."
same "student1,,3.75,5,3.75" "$(row student1)"

# A folder from a release that kept no ledger loses nothing either.
rm out/.marks/ledger
run 0 tutor grade hw class "${flags[@]}" --compile-seconds 90
has "$OUT" "checked in this run: 0."
cmp out/kept-2/grades.csv out/grades.csv
echo 'data-first-ledger 2' >out/.marks/ledger
run 2 tutor grade hw class "${flags[@]}"
has "$ERR" "newer release"
