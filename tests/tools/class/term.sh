#!/usr/bin/env bash
# The guide to planning a term has a row for every step.
# shellcheck source=tests/support/script.sh
. "$ROOT/tests/support/script.sh"

run 0 tutor list --json
while read -r id; do
    grep -qF "| \`$id\` |" "$ROOT/book/manual/term.md" || fail "term.md has no row for $id"
done < <(jq -r '.[].id' <<<"$OUT")
