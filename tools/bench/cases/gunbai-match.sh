#!/usr/bin/env bash
# Turns a second of whole matches, beside the organiser's engine of 2013.
. "$ROOT/tools/bench/library.sh"

# --peer greedy=PATH names the organiser's script greedy.gb, and --peer samurai-engine=PATH
# that engine, built with four copies of it. Without them our own painter plays.
script=$(peer greedy) || script=painter

run_ours() {
    gunbai match "$script" "$script" "$script" "$script" --profile 2013 --size 29x23 \
        --games 200 --seed 1 --threads 1 --format json
}
run_ours >expected
check_ours() { cmp "$1" expected && ! grep -E '"(errors|timeouts)": (0\.0*)?[1-9]' "$1"; }
side ours "gunbai match: turns" "$(awk '/"mean"/ { printf "%.0f", 200 * $2 }' expected)"

if [[ $script != painter ]] && engine=$(peer samurai-engine); then
    run_engine() { "$engine" 2 300 1000000 29 23; }
    turns_in() { grep -c 'Current Area Sizes' "$1"; }
    run_engine >played
    check_engine() { [[ $(turns_in "$1") == "$(turns_in played)" ]]; }
    side engine "the organiser's engine: turns" "$(turns_in played)"
    compare ours engine speed at-least 50
    aim 100
else
    measure ours
fi
