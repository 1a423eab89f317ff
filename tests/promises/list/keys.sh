#!/usr/bin/env bash
# The keys of each command's JSON, and the columns of its CSV.
# shellcheck source=tests/promises/facts.sh
. "$ROOT/tests/promises/facts.sh"

# results PROGRAM SUBCOMMAND ARGUMENT...: the JSON must say which version it is.
results() {
    quietly "$@" --format json >result.json
    jq -e '.version >= 1' result.json >/dev/null || fail "the JSON of $1 $2 has no version"
    json_keys "$1 $2" <result.json
    quietly "$@" --format csv | csv_columns "$1 $2"
}

quietly tutor list --json --work work-1 | json_keys 'tutor list'

results old-maid simulate --games 20 --seed 1
results old-maid solve --pairs 2
