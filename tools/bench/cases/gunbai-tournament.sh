#!/usr/bin/env bash
# A tournament on two threads beside one.
. "$ROOT/tools/bench/library.sh"

mkdir entries
for copy in 1 2 3 4; do
    for bot in wanderer painter runner general; do
        gunbai sample "$bot" >"entries/$bot-$copy.gb"
    done
done
hold() { gunbai tournament entries --seed 1 "$@"; }

hold --rounds 40 --threads 1 >expected
run_one() { hold --rounds 40 --threads 1; }
run_two() { hold --rounds 40 --threads 2; }
check_one() { cmp "$1" expected; }
check_two() { cmp "$1" expected; }
side one "16 entries, 40 rounds, one thread" 640
side two "16 entries, 40 rounds, two threads" 640
if [[ $CLOCK == cpu ]]; then
    compare two one speed
else
    compare two one speed at-least 1.8
    aim 2
fi
