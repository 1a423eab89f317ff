#!/usr/bin/env bash
# nim-game's command line, and output that cannot be written.
# shellcheck source=tests/support/script.sh
. "$ROOT/tests/support/script.sh"

run 0 nim-game --help
has "$OUT" '--players human,perfect'
run 0 nim-game --version
has "$OUT" 'nim-game'

# refuses CAUSE ARGUMENT...
refuses() {
    run 2 nim-game "${@:2}" </dev/null
    has "$ERR" "$1"
    same '' "$OUT"
}
refuses 'did you mean "--stones"' --stone 15
refuses '10 to 1000000' --stones 9
refuses '10 to 1000000' --stones=1000001
refuses '1 to 1000000' --max-take 0
refuses 'did you mean "random"' --players human,randon
refuses 'two players or more' --players human
refuses 'human' --players human,
refuses '8 players at most' --players "$(printf 'human,%.0s' {1..8})human"
refuses 'only games of two' --players perfect,human,human

robots=(--stones 1e5 --players 'Random, Perfect' --seed 1)
run 0 env -u LC_ALL LC_MESSAGES=ja_JP.UTF-8 LANG=en_GB.UTF-8 nim-game "${robots[@]}"
has "$OUT" '石の数: 100000'

same 'Stones: 100000' "$(nim-game "${robots[@]}" 2>complaints | head -n 1)"
same '' "$(<complaints)"

if [[ -w /dev/full ]]; then
    run 2 bash -c 'nim-game "$@" >/dev/full' - "${robots[@]}"
    has "$ERR" 'No space left'
fi
