#!/usr/bin/env bash
# Files within their limit of size that would use up the stack, the memory or the day.
# shellcheck source=tests/programs/limits/library.sh
. "$ROOT/tests/programs/limits/library.sh"

# nested BEFORE OPENING MIDDLE CLOSING COUNT
nested() {
    printf '%b' "$1"
    repeat "$2" "$5"
    printf '%s' "$3"
    repeat "$4" "$5"
    echo
}

# deep FILE BEFORE OPENING MIDDLE CLOSING COMMAND...: some is fine, and much is not.
deep() {
    nested "${@:2:4}" 50 >"$1"
    run 0 capped "${@:6}" "$1"
    nested "${@:2:4}" 100000 >"$1"
    refused 200 "${@:6}" "$1"
}

script=(gunbai run --seed 1)
deep a.gb 'x = ' '(' 1 ')' "${script[@]}"
deep a.gb 'x = ' 't[' 1 ']' "${script[@]}"
deep a.gb 'x = ' 'gb_move(' 1 ')' "${script[@]}"
deep a.gb '' 'if 1\n' '' 'endif\n' "${script[@]}"
deep a.txt 'buy Gold if ' '(' 1 ')' dominion check
deep a.txt 'buy Gold if ' 'not ' 1 '' dominion check
deep a.txt 'buy Gold if ' '1 + ' 1 '' dominion check
