#!/usr/bin/env bash
# Two designs of each of the book's projects earn full marks, with the sandbox round their
# build files, scripts and threads. It tries Nim's, or with DATA_FIRST_EVERYTHING all five.
# shellcheck source=tests/tools/class/instructor.sh
. "$ROOT/tests/tools/class/instructor.sh"

has_sandbox || skip "bubblewrap cannot start here"

chapters=(nim)
[[ -z ${DATA_FIRST_EVERYTHING-} ]] || chapters+=(old-maid dominion samurai gunbai)
for chapter in "${chapters[@]}"; do
    rm -rf hw class out
    run 0 tutor assign --no-browser "$chapter/project" --points "$chapter/project=100" --out hw
    mkdir class
    cp -R "$ROOT"/tests/??-"$chapter"/project/second class/second
    run 0 tutor grade hw class --out out # which tries the book's own answer first
    totals second=100
done
