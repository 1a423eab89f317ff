#!/usr/bin/env bash
# Grading 30 and 300 students on a step, beside single checks shared among the cores.
# shellcheck source=tools/bench/library.sh
. "$ROOT/tools/bench/library.sh"

if [[ $CLOCK == cpu ]]; then
    echo "  skipped: the shell is not told of processor time spent inside the sandbox"
    exit
fi

cores=$(getconf _NPROCESSORS_ONLN)
tutor assign nim/02 --out assignment >/dev/null 2>&1 || fail "tutor assign did not work"

# answer FILE NUMBER: a right answer that is like no other, so that each is compiled.
answer() {
    mkdir -p "${1%/*}"
    { cat "$ROOT/solutions/nim/eval.c" && echo "/* $2 */"; } >"$1"
}

for number in $(seq 0 9); do
    answer "single$number/01-nim/02-eval/eval.c" "$number"
done

# checks [COMMAND...]: ten single checks, each started by the command if there is one.
checks() {
    for number in $(seq 0 9); do
        "$@" tutor check nim/02 --work "single$number" || return
    done
}

# A single check spreads itself over the cores, and dividing it by them again counts
# them twice. So the target is set against one held to a core, and both are shown.
run_held() { checks taskset --cpu-list 0; }
check_held() { [[ $(grep -c "nim/02 passed" "$1") == 10 ]]; }
side held "10 single checks, held to one core"

run_free() { checks; }
check_free() { check_held "$1"; }
side free "10 single checks, free to use $cores"

# ratio SIDE: grading's time over that of as many of those checks, shared among the cores.
ratio() {
    calculate "${MEDIANS[grade]} / (${MEDIANS[$1]} / 10 * $students / $cores)"
}

prepare_grade() { rm -rf out; }
run_grade() { tutor grade assignment class --out out; }
check_grade() { [[ $(grep -c ',5,5,5$' out/grades.csv) == "$students" ]]; }

at_most_rounds 2
for students in ${GRADE_STUDENTS:-30 300}; do
    for number in $(seq "$students"); do
        answer "class/student$number/eval.c" "$number"
    done
    ((students < 100)) || ROUNDS=1 WARM=yes # which is a minute or more
    side grade "grading $students students, in the sandbox" "$students"
    time_sides grade held free
    judge "time, against the held checks" "$(ratio held)" at-most 1.2
    judge "time, against the free checks" "$(ratio free)"
done
