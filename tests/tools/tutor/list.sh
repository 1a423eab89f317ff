#!/usr/bin/env bash
# tutor list: its JSON, and statuses that follow the files' contents.
# shellcheck source=tests/tools/tutor/learner.sh
. "$ROOT/tests/tools/tutor/learner.sh"

run 0 learner list --json
same '["id","title","lesson","files","points","status"]' \
    "$(jq -c 'map(keys_unsorted) | unique | .[]' <<<"$OUT")"
while read -r path; do
    [[ -f $ROOT/$path ]] || fail "the list names $path, which is not there"
done < <(jq -r '.[] | .lesson, (.files[] | .starter, .solution)' <<<"$OUT")
same not-started "$(jq -r 'map(.status) | unique | .[]' <<<"$OUT")"

solve nim/02
same unchecked "$(status_of nim/02)"
run 0 learner check nim/02
same passed "$(status_of nim/02)"
run 0 learner list
has "$OUT" "1 of "
has "$OUT" "You are at nim/00"

echo "oops" >>"$EVAL"
touch -t 200001010000 "$EVAL"
same unchecked "$(status_of nim/02)"
run 1 learner check nim/02
same failed "$(status_of nim/02)"
rm "$EVAL"
same not-started "$(status_of nim/02)"

LC_ALL=C run 0 learner list
lacks "$OUT" "▶"
has "$OUT" "> - nim/00"

if [[ -w /dev/full ]]; then
    status=0
    learner list >/dev/full 2>error || status=$?
    same 2 "$status"
    has "$(<error)" "cannot write standard output"
fi
