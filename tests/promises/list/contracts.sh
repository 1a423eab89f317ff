#!/usr/bin/env bash
# All that is declared by the headers that a learner's file includes, directly or not.
# The members of a *_type.h are the learner's own design, and no promise of ours.
# shellcheck source=tests/support/script.sh
. "$ROOT/tests/support/script.sh"

mapfile -t files < <(awk -F '\t' '$1 == "file" && $2 ~ /\.[ch]$/ {
    print $2
    print "../steps/" $3
}' "$BUILD/course.tsv" | sort -u)

cd "$ROOT/solutions"
headers=()
while
    mapfile -t found < <(sed -n 's/^#include "\(.*\)".*/\1/p' "${files[@]}" "${headers[@]}" |
        sort -u)
    ((${#found[@]} > ${#headers[@]}))
do
    headers=("${found[@]}")
done
printf '%s\n' "${headers[@]}" | grep -v '_type\.h$' |
    xargs awk -f "$ROOT/tests/promises/declarations.awk"
