#!/usr/bin/env bash
# compare.sh FOLDER KIND: every promise of that kind must still be among today's facts.
# shellcheck source=tests/support/script.sh
. "$ROOT/tests/support/script.sh"
folder=$1 kind=$2
kept=$folder/kept/$kind.txt

[[ -s $kept ]] || fail "$kept holds no promises"
bash "$folder/list/$kind.sh" >today || fail "list/$kind.sh could not list today's facts"
comm -23 <(sort -u "$kept") <(sort -u today) >broken
comm -13 <(sort -u "$kept") <(sort -u today) >new

if [[ -s new ]]; then
    echo "True today, and not yet promised (tests/promises/add does that):"
    sed 's/^/  + /; 20q' new
fi
[[ ! -s broken ]] || fail "these were promised, and no longer hold:"$'\n'"$(sed 's/^/  - /' broken)"
