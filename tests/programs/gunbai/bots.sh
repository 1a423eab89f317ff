#!/usr/bin/env bash
# Each sample beats the one before it, inside the budget of 2012.
. "$ROOT/tests/support/script.sh"

# column N: of seat 0's row, in the CSV that is in $OUT.
column() { awk -F, -v n="$1" 'NR == 2 { print $n }' <<<"$OUT"; }

weaker=wanderer
for bot in painter runner general; do
    run 0 gunbai match "$bot" "$weaker" "$weaker" "$weaker" --games 200 --seed 1 --format csv
    # Equals would get 3 points a game, give or take 0.3.
    awk "BEGIN { exit !($(column 4) > 3.7) }" || fail "$bot does not beat $weaker: $OUT"
    same '0.0000 0.0000' "$(column 7) $(column 8)"
    weaker=$bot
done
