#!/usr/bin/env bash
# Grading 30 and 300 students on a step, beside single checks shared among the cores.
# shellcheck source=tools/bench/library.sh
. "$ROOT/tools/bench/library.sh"

cores=$(getconf _NPROCESSORS_ONLN)
[[ $CLOCK == wall ]] || cores=1 # processor time is not shared out
tutor assign nim/02 --out assignment >/dev/null 2>&1 || fail "tutor assign did not work"

# answer FILE NUMBER: a right answer that is like no other, so that each is compiled.
answer() {
    mkdir -p "${1%/*}"
    { cat "$ROOT/solutions/nim/eval.c" && echo "/* $2 */"; } >"$1"
}

for number in $(seq 0 9); do
    answer "single$number/01-nim/02-eval/eval.c" "$number"
done

# A single check spreads itself over the cores. Here it is held to one, since otherwise
# dividing by the cores would count them twice.
run_single() {
    for number in $(seq 0 9); do
        taskset --cpu-list 0 tutor check nim/02 --work "single$number" || return
    done
}
check_single() { [[ $(grep -c "nim/02 passed" "$1") == 10 ]]; }
side single "10 single checks, on one of $cores cores" $((10 * cores))

prepare_grade() { rm -rf out; }
run_grade() { tutor grade assignment class --out out; }
check_grade() { [[ $(grep -c ',5,5,5$' out/grades.csv) == "$students" ]]; }

for students in ${GRADE_STUDENTS:-30 300}; do
    for number in $(seq "$students"); do
        answer "class/student$number/eval.c" "$number"
    done
    ((students < 100)) || ROUNDS=1 # which is a minute or more
    rm -f .single.seconds .grade.seconds
    side grade "grading $students students, in the sandbox" "$students"
    compare grade single time at-most 1.2
done
