# shellcheck shell=bash
# What every benchmark begins with. It runs in an empty folder of its own, with $ROOT
# and $BUILD set and the built programs on PATH. A whole case:
#
#   #!/usr/bin/env bash
#   # One line for the list of benchmarks.
#   . "$ROOT/tools/bench/library.sh"
#
#   run_ours() { game simulate --games 1e6; }
#   check_ours() { grep -q "1000000 games" "$1"; }
#   side ours "game simulate" 1000000
#
#   if other=$(peer other); then
#       run_other() { "$other" 5000; }
#       check_other() { grep -q "played 5000" "$1"; }
#       side other "the other simulator" 5000
#       compare ours other speed at-least 50
#   fi

set -euo pipefail
export LC_ALL=C.UTF-8 NO_COLOR=1

SCRATCH=$(mktemp -d)
cd "$SCRATCH"
declare -A TITLES WORK MEDIANS
missed=0

finish() {
    local status=$?
    rm -rf "$SCRATCH"
    exit $((status != 0 || missed))
}
trap finish EXIT

fail() {
    echo "  FAILED: $*" >&2
    exit 1
}

calculate() {
    awk "BEGIN { printf \"%.9g\", $1 }"
}

# peer NAME: prints the path given by --peer NAME=PATH, or fails, saying what is skipped.
peer() {
    local name=${1//-/_}
    local variable=PEER_${name^^}
    if [[ -z ${!variable:-} ]]; then
        echo "  skipped: the comparison with $1, which needs --peer $1=PATH" >&2
        return 1
    fi
    echo "${!variable}"
}

# side NAME TITLE [WORK]: declares something to time, made of these functions:
#   prepare_NAME     optional; runs before each round, off the clock
#   run_NAME         is timed, and must succeed
#   check_NAME FILE  must succeed if what run_NAME printed, now in FILE, is right
# WORK is how many games or turns one run does, where the two sides differ in that.
side() {
    declare -F "run_$1" "check_$1" >/dev/null || fail "$1 needs run_$1 and check_$1"
    TITLES[$1]=$2
    WORK[$1]=${3:-1}
}

# Runs a side once, and adds its seconds to its list.
time_side() {
    local name=$1 output=$SCRATCH/.$1.out started ended user system status=0
    local TIMEFORMAT='%3U %3S'
    if declare -F "prepare_$name" >/dev/null; then
        "prepare_$name"
    fi
    started=$EPOCHREALTIME
    { time "run_$name" >"$output" 2>"$SCRATCH/.err"; } 2>"$SCRATCH/.time" || status=$?
    ended=$EPOCHREALTIME
    ((status == 0)) ||
        fail "${TITLES[$name]} exited with $status:"$'\n'"$(tail "$output" "$SCRATCH/.err")"
    "check_$name" "$output" >/dev/null ||
        fail "${TITLES[$name]} gave a wrong answer:"$'\n'"$(head -n 20 "$output")"
    read -r user system <"$SCRATCH/.time"
    local seconds="$ended - $started"
    [[ $CLOCK == cpu ]] && seconds="$user + $system"
    printf '%s\n' "$(calculate "$seconds")" >>"$SCRATCH/.$name.seconds"
}

summarise() {
    local name=$1 median least most
    read -r median least most < <(sort -g "$SCRATCH/.$name.seconds" | awk '
        { times[NR] = $1 }
        END { print (times[int((NR + 1) / 2)] + times[int(NR / 2) + 1]) / 2, times[1], times[NR] }')
    MEDIANS[$name]=$median
    printf '  %-44s %8.3f s  (%.3f to %.3f)' "${TITLES[$name]}" "$median" "$least" "$most"
    if [[ ${WORK[$name]} != 1 ]]; then
        printf '  %.0f a second' "$(calculate "${WORK[$name]} / $median")"
    fi
    echo
}

# at_most_rounds N: for a slow case, whose runs are long enough to be steady.
at_most_rounds() {
    ROUNDS=$((ROUNDS < $1 ? ROUNDS : $1))
}

# The sides take turns, so that whatever else the machine is doing falls on both. A
# first round, which fills the caches, is not counted; WARM=yes does without it.
time_sides() {
    local round=0 name
    [[ ${WARM:-} == yes ]] && round=1
    rm -f "$SCRATCH"/.*.seconds
    for ((; round <= ROUNDS; round++)); do
        for name in "$@"; do
            time_side "$name"
            ((round > 0)) || rm "$SCRATCH/.$name.seconds"
        done
    done
    for name in "$@"; do
        summarise "$name"
    done
}

# judge WHAT VALUE [at-most|at-least TARGET]: prints a figure, and whether it will do.
judge() {
    local verdict='no target' test
    if (($# > 2)); then
        case $3 in
        at-most) test="($2 <= $4)" ;;
        at-least) test="($2 >= $4)" ;;
        *) fail "a target is at-most or at-least, not $3" ;;
        esac
        verdict="target ${3/-/ } $4: met"
        [[ $(calculate "$test") == 1 ]] || verdict="${verdict%met}MISSED" missed=1
    fi
    printf '  %-44s %8.3f    %s\n' "$1" "$2" "$verdict"
}

# aim FIGURE: what we would like the last figure to be. Falling short is no failure.
aim() {
    printf '  %-44s %8s    the aim is %s\n' '' '' "$1"
}

# compare ONE OTHER time|speed|extra [at-most|at-least TARGET]
#   time   ONE's time over OTHER's, for the same work
#   speed  the inverse of that
#   extra  the seconds that ONE takes beyond OTHER
compare() {
    time_sides "$1" "$2"
    local one="(${MEDIANS[$1]} / ${WORK[$1]})" other="(${MEDIANS[$2]} / ${WORK[$2]})"
    case $3 in
    time) judge "time, as a ratio" "$(calculate "$one / $other")" "${@:4}" ;;
    speed) judge "speed, as a ratio" "$(calculate "$other / $one")" "${@:4}" ;;
    extra) judge "seconds more" "$(calculate "$one - $other")" "${@:4}" ;;
    *) fail "compare by time, speed or extra, not $3" ;;
    esac
}

# measure NAME [at-most SECONDS]: for a side that has nothing to be compared with.
measure() {
    time_sides "$1"
    judge "seconds" "${MEDIANS[$1]}" "${@:2}"
}

# peak_kilobytes COMMAND...: prints the most memory that it held, for `judge`.
peak_kilobytes() {
    env time -f %M -o "$SCRATCH/.memory" "$@" >/dev/null || fail "$* did not succeed"
    cat "$SCRATCH/.memory"
}
