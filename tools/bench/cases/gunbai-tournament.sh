#!/usr/bin/env bash
# A tournament on two threads beside one, and its memory when it is ten times as long.
. "$ROOT/tools/bench/library.sh"

mkdir entries
for copy in 1 2 3 4; do
    for bot in wanderer painter runner general; do
        gunbai sample "$bot" >"entries/$bot-$copy.gb"
    done
done
hold() { gunbai tournament entries --seed 1 "$@"; }

hold --rounds 100 --threads 1 >expected
run_one() { hold --rounds 100 --threads 1; }
run_two() { hold --rounds 100 --threads 2; }
check_one() { cmp "$1" expected; }
check_two() { cmp "$1" expected; }
side one "16 entries, 100 rounds, one thread" 1600
side two "16 entries, 100 rounds, two threads" 1600
if [[ $CLOCK == cpu ]]; then
    compare two one speed
else
    compare two one speed at-least 1.8
fi

short=$(peak_kilobytes gunbai tournament entries --seed 1 --rounds 20 --log short.log)
long=$(peak_kilobytes gunbai tournament entries --seed 1 --rounds 200 --log long.log)
judge "memory at ten times the games, as a ratio" "$(calculate "$long / $short")" at-most 1.25
