#!/usr/bin/env bash
# clangd finds no error in a starter or in a right answer, and does find a real one.
# shellcheck source=tests/support/script.sh
. "$ROOT/tests/support/script.sh"

command -v clangd >/dev/null || skip "clangd is not installed"
run 0 tutor init course
cd course
run 0 cmake -B build

# errors FILE: what clangd would underline in red.
errors() {
    { clangd --check="$1" --check-lines=1 --enable-config 2>&1 || true; } |
        grep -E '^E\[[^]]*\] \[' | sed "s|^|$1: |" || true
}
export -f errors

all_errors() {
    # shellcheck disable=SC2016 # The inner shell expands $1.
    find work -name '*.[ch]' -print0 | xargs -0 -n 1 -P 2 bash -c 'errors "$1"' errors
}

same "" "$(all_errors)"

tutor list --json | jq -r '.[].files[] | [.starter, .solution] | @tsv' |
    while IFS=$'\t' read -r starter solution; do
        cp "$solution" "work/${starter#steps/}"
    done
same "" "$(all_errors)"

# A data step is read against the learner's own type, not the book's.
data=work/01-nim/01-data
echo 'typedef struct { int pebbles; } World;' >$data/world_type.h
printf '#include "nim/world.h"\nint world_stones(World w) { return w.pebbles; }\n' >$data/world.c
same "" "$(errors $data/world.c)"
echo 'int world_player(World w) { return w.player; }' >>$data/world.c
has "$(errors $data/world.c)" "no member named 'player'"

# VS Code's tasks are commands that the tutor has.
while read -r command; do
    run 0 tutor "$command" --help
done < <(jq -r '.tasks[].args[0] // "watch"' .vscode/tasks.json)
