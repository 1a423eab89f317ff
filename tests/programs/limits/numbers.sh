#!/usr/bin/env bash
# A number on the command line is taken at each end of its range. One step beyond, or
# far enough to overflow, it is refused with that range.
# shellcheck source=tests/programs/limits/library.sh
. "$ROOT/tests/programs/limits/library.sh"

# range LOW HIGH BEYOND COMMAND... FLAG
# A value that is taken lets the reading go on, to a flag that stops it.
range() {
    local low=$1 high=$2 beyond=$3 value
    shift 3
    for value in $((low - 1)) "$beyond" 1e30 99999999999999999999999999; do
        refused "from $low to $high" "$@" "$value"
    done
    for value in "$low" "$high"; do
        run 2 capped "$@" "$value" --no-such-flag
        has "$ERR" --no-such-flag
    done
}

# batch COMMAND...
batch() {
    range 1 1000000000000 1000000000001 "$@" --games
    range 1 1024 1025 "$@" --threads
}

seed_64() {
    range 0 18446744073709551615 18446744073709551616 "$@" --seed
}

# field COMMAND...
field() {
    range 1 2147483646 2147483647 "$@" --seed
    range 1 1000000 1000001 "$@" --turns
    refused 'from 9 to 255' "$@" --size 257x9
    refused 'from 9 to 255' "$@" --size 9x4294967305
}

range 10 1000000 1000001 nim-game --stones
seed_64 nim-game

range 1 13 14 old-maid solve --pairs
batch old-maid simulate
seed_64 old-maid simulate

field samurai play

field gunbai match
batch gunbai match
range 1 1000000000000 1000000000001 gunbai run --limit

# Dominion reads these once it has its players, as it does an experiment's lines.
range 1 1024 1025 dominion solo --threads
for value in 0 1000000000001 1e30; do
    refused 'from 1 to 1000000000000' dominion solo smithy --games $value
done
refused 'from 0 to 18446744073709551615' dominion solo smithy --seed 18446744073709551616
refused 'from 1 to 1000' dominion solo smithy --turns 4294967297
refused '256 variants' dominion solo smithy --set duchy=0..999999

# One game has no spread, and a thousand can be written in two more ways.
wanderers='wanderer wanderer wanderer wanderer --turns 1 --size 9x9'
for command in 'old-maid simulate' 'dominion solo smithy' "gunbai match $wanderers"; do
    read -ra words <<<"$command --format json --games"
    run 0 "${words[@]}" 1
    same '[null,null]' "$(jq -c '.turns // .draws | [.sd, .ci95]' <<<"$OUT")"
    for thousand in 1e3 1_000; do
        run 0 "${words[@]}" $thousand
        same 1000 "$(jq .games <<<"$OUT")"
    done
done

# A strategy that buys nothing never ends a game.
echo 'never buy Curse' >idle.txt
run 0 capped dominion match idle.txt idle.txt --games 10 --threads 1 --format json
same '[10,0]' "$(jq -c '[.unfinished, .players[0].ties]' <<<"$OUT")"
