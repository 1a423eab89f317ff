#!/usr/bin/env bash
# old-maid simulate: two threads beside one.
# shellcheck source=tools/bench/library.sh
. "$ROOT/tools/bench/library.sh"

GAMES=100000
SIMULATE=(old-maid simulate --players 4 --seed 1 --format json)

# Both sides must print exactly this, whatever their number of threads.
"${SIMULATE[@]}" --games $GAMES --threads 3 >expected.json
grep -q "\"games\": $GAMES" expected.json || fail "simulate did not play $GAMES games"

run_two() { "${SIMULATE[@]}" --games $GAMES --threads 2; }
check_two() { cmp "$1" expected.json; }
side two "four players, on two threads" $GAMES

run_one() { "${SIMULATE[@]}" --games $GAMES --threads 1; }
check_one() { cmp "$1" expected.json; }
side one "four players, on one thread" $GAMES

if [[ $CLOCK == cpu ]]; then
    compare two one time at-most 1.25
else
    compare two one speed at-least 1.8
    aim 2
fi
