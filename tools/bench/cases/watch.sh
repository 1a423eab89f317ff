#!/usr/bin/env bash
# From a save to the verdict on the watch screen, beside `tutor check`.
# shellcheck source=tools/bench/library.sh
. "$ROOT/tools/bench/library.sh"

if [[ $CLOCK == cpu ]]; then
    echo "  skipped: waiting takes no processor time, so this needs the clock"
    exit
fi

for folder in watched checked; do
    cp -R "$ROOT/steps" $folder
done
saves=0

# save FOLDER: an answer that fails, and prints a number that no earlier one did.
save() {
    saves=$((saves + 1))
    sed "s|^    return world;|    printf(\"save $saves.\"); &|; 1i #include <stdio.h>" \
        "$ROOT/steps/01-nim/02-eval/eval.c" >"$1/01-nim/02-eval/eval.c"
}

# wait_for TEXT: reads the screen's bytes as they come. Each row begins with an escape.
wait_for() {
    local piece=''
    until [[ $piece == *"$1"* ]]; do
        read -r -d $'\033' -t 60 -u "${WATCHER[0]}" piece || return
    done
    echo "$piece"
}

# script gives the tutor a terminal. It quits when this shell closes its input.
coproc WATCHER { TERM=xterm script -qec "tutor watch nim/02 --work watched" /dev/null; }
wait_for "tests pass" >/dev/null || fail "the watch screen did not start"

run_watch() { save watched && wait_for "save $saves."; }
check_watch() { grep -q "save $saves\\." "$1"; }
side watch "save, and see it on the watch screen"

run_check() { save checked && ! tutor check nim/02 --work checked; }
check_check() { grep -q "save $saves\\." "$1"; }
side check "save, and run tutor check"

compare watch check extra at-most 0.2

echo q >&"${WATCHER[1]}"
wait
