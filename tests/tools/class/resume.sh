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
