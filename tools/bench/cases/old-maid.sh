#!/usr/bin/env bash
# old-maid simulate: every core against one, and its memory as the games grow.
# shellcheck source=tools/bench/library.sh
. "$ROOT/tools/bench/library.sh"

GAMES=100000
CORES=$(getconf _NPROCESSORS_ONLN)
SIMULATE=(old-maid simulate --players 4 --seed 1 --format json)

# Both sides must print exactly this, whatever their number of threads.
"${SIMULATE[@]}" --games $GAMES --threads 3 >expected.json
grep -q "\"games\": $GAMES" expected.json || fail "simulate did not play $GAMES games"

run_all() { "${SIMULATE[@]}" --games $GAMES; }
check_all() { cmp "$1" expected.json; }
side all "four players, on $CORES cores" $GAMES

run_one() { "${SIMULATE[@]}" --games $GAMES --threads 1; }
check_one() { cmp "$1" expected.json; }
side one "four players, on one core" $GAMES

if [[ $CLOCK == cpu ]]; then
    compare all one time at-most 1.25
else
    compare all one speed at-least "$(calculate "0.8 * $CORES")"
fi

few=$(peak_kilobytes "${SIMULATE[@]}" --games 4000)
many=$(peak_kilobytes "${SIMULATE[@]}" --games 400000)
judge "memory for 100 times the games, as a ratio" "$(calculate "$many / $few")" at-most 1.2
