#!/usr/bin/env bash
# SamurAI's referee: turns a second, against the plain siege, and as the field grows.
. "$ROOT/tools/bench/library.sh"

"${CC:-cc}" -std=c17 -O2 -flto -I"$ROOT/solutions" -I"$ROOT/tests" -o turns \
    "$ROOT/tools/bench/cases/samurai_turns.c" "$ROOT/solutions/common/memory.c" \
    "$ROOT"/solutions/samurai/{data,eval,loop}/*.c

run_fast() { ./turns fast 29 23 60000; }
check_fast() { grep -q "^60000 turns" "$1"; }
side fast "turns on 29x23, with four random bots" 60000

run_plain() { ./turns plain 29 23 3000; }
check_plain() { [[ $(<"$1") == "$(./turns fast 29 23 3000)" ]]; }
side plain "the same with the plain siege" 3000
compare fast plain speed at-least 5

# For these the work is cells times turns, so a ratio of 1 is growth in proportion.
run_small() { run_fast; }
check_small() { check_fast "$1"; }
side small "cells on 29x23" $((655 * 60000))

run_middle() { ./turns fast 101 101 4200; }
check_middle() { grep -q "^4200 turns" "$1"; }
side middle "cells on 101x101" $((10150 * 4200))
compare middle small speed at-least 1

run_large() { ./turns fast 255 255 900; }
check_large() { grep -q "^900 turns" "$1"; }
side large "cells on 255x255" $((64897 * 900))
compare large small speed at-least 1
