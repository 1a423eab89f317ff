#!/usr/bin/env bash
# Grading: how it grows with the class, and how it compares with single checks.
# shellcheck source=tools/bench/library.sh
. "$ROOT/tools/bench/library.sh"

cores=$(getconf _NPROCESSORS_ONLN)
tutor assign --no-browser nim/02 --out assignment >/dev/null 2>&1 || fail "tutor assign did not work"

# answer FILE NUMBER: a right answer that is like no other, so that each is compiled.
answer() {
    mkdir -p "${1%/*}"
    { cat "$ROOT/solutions/nim/eval.c" && echo "/* $2 */"; } >"$1"
}

# class_of COUNT [TEXT]: that many students in a folder each, and a gradebook in which
# they must be found by name. With no TEXT each has an answer of their own.
class_of() {
    local number
    printf 'Student,ID,Section,assignment (1)\nPoints Possible,,,100\n' >"roster$1.csv"
    for number in $(seq "$1"); do
        echo "\"Family$number, Given\",$number,A," >>"roster$1.csv"
    done
    seq -f "class$1/Given Family%g" "$1" | tr '\n' '\0' | xargs -0 mkdir -p
    for number in $(seq "$1"); do
        if (($# > 1)); then
            printf '%s\n' "$2" >"class$1/Given Family$number/eval.c"
        else
            answer "class$1/Given Family$number/eval.c" "$number"
        fi
    done
}

# The shell is not told of processor time spent inside the sandbox, so these do without.
grade_class() { tutor grade assignment "class$1" --roster "roster$1.csv" --out out --no-sandbox; }
prepare_small() { rm -rf out; }
prepare_large() { rm -rf out; }
run_small() { grade_class "$small"; }
run_large() { grade_class $((10 * small)); }
check_small() { grep -q ": $small grades, out of 100" "$1"; }
check_large() { grep -q ": $((10 * small)) grades, out of 100" "$1"; }

# growth WHAT [TEXT]
growth() {
    class_of "$small" "${@:2}"
    class_of $((10 * small)) "${@:2}"
    side small "$small students, $1"
    side large "$((10 * small)) students, $1"
    CLOCK=cpu time_sides large small
    judge "processor time, as a ratio" \
        "$(calculate "${MEDIANS[large]} / ${MEDIANS[small]}")" at-most 11
}

# Starters are not compiled, so this is all reading, matching and writing.
small=300
growth "nothing to compile" "$(<"$ROOT/steps/01-nim/02-eval/eval.c")"

small=5
ROUNDS=$((ROUNDS < 2 ? ROUNDS : 2)) growth "each compiled"

if [[ $CLOCK == cpu ]]; then
    echo "  skipped: the rest, which runs in the sandbox"
    exit
fi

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

for students in ${GRADE_STUDENTS:-30 300}; do
    for number in $(seq "$students"); do
        answer "class/student$number/eval.c" "$number"
    done
    side grade "grading $students students, in the sandbox" "$students"
    if ((students < 100)); then
        time_sides grade held free
    else
        ROUNDS=1 WARM=yes time_sides grade held free # which is a minute or more
    fi
    judge "time, against the held checks" "$(ratio held)" at-most 1.2
    judge "time, against the free checks" "$(ratio free)"
done

# The same for a project, whose every stage is built and run, with a late penalty for all.
tutor assign --no-browser nim/project --out project >/dev/null 2>&1 || fail "tutor assign did not work"
students=${GRADE_PROJECTS:-24}
echo "id,step,mark,change,comment" >adjustments.csv

# program FOLDER NUMBER
program() {
    mkdir -p "$1"
    { cat "$ROOT/solutions/projects/nim/chocolate.c" && echo "/* $2 */"; } >"$1/chocolate.c"
}

for number in $(seq "$students"); do
    program "projects/student$number" "$number"
    echo "student$number,total,,-100%,Late" >>adjustments.csv
done

# Each is new, as a student's is, so that no earlier build can be used again.
prepare_project() {
    for number in 1 2 3 4; do
        program "work$number/01-nim/project" "$RANDOM$RANDOM"
    done
}
run_project() {
    for number in 1 2 3 4; do
        taskset --cpu-list 0 tutor check nim/project --work "work$number" || return
    done
}
check_project() { [[ $(grep -c "nim/project passed" "$1") == 4 ]]; }
side project "4 checks of a project, held to one core"

# The column of the project is full, and the total is 0.
all_are_adjusted() { [[ $(grep -c ',,0,\([0-9]*\),\1$' marked/grades.csv) == "$students" ]]; }

prepare_projects() { rm -rf marked; }
run_projects() { tutor grade project projects --out marked --adjust adjustments.csv; }
check_projects() { all_are_adjusted; }
side projects "grading $students projects, in the sandbox" "$students"

prepare_adjust() { [[ -e marked ]] || run_projects >/dev/null; }
run_adjust() { tutor grade project --out marked --adjust adjustments.csv; }
check_adjust() { grep -q "checked in this run: 0\." "$1" && all_are_adjusted; }
side adjust "applying $students adjustments, which compiles nothing" "$students"

at_most_rounds 3
time_sides projects project adjust
judge "time of the projects, against the held checks" \
    "$(calculate "${MEDIANS[projects]} / (${MEDIANS[project]} / 4 * $students / $cores)")" at-most 1.3
judge "time of the adjustments, against grading" \
    "$(calculate "${MEDIANS[adjust]} / ${MEDIANS[projects]}")"
