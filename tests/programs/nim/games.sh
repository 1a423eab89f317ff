#!/usr/bin/env bash
# Whole games of nim-game, as players type them.
# shellcheck source=tests/support/script.sh
. "$ROOT/tests/support/script.sh"

# The Japanese, to the byte.
run 0 nim-game --lang ja --seed 1 <<<$'10\n3\n3\n2\n1'
same '石の数 (10以上) : 石の数: 10
プレイヤー1の番です
何個取る (1〜3個) ?石の数: 7
プレイヤー2の番です
何個取る (1〜3個) ?石の数: 4
プレイヤー1の番です
何個取る (1〜3個) ?石の数: 2
プレイヤー2の番です
何個取る (1〜2個) ?石の数: 1
プレイヤー2の勝ち' "$OUT"
same '' "$ERR"

run 0 nim-game --stones 15 <<<$'3\n3\n3\n3\n3'
has "$OUT" $'Stones: 0\nPlayer 2 wins.'
run 0 nim-game --stones 15 <<<$'3\n3\n3\n3\n2'
has "$OUT" $'Stones: 1\nPlayer 1 wins.'
clean=$OUT

# As a file saved on Windows, or typed on a Japanese keyboard.
printf '\xef\xbb\xbf3\r\n 3 \r\n３\r\n\xe3\x80\x80３\r\n2' >typed
run 0 nim-game --stones 15 <typed
same "$clean" "$OUT"

# Each wrong line, however long, is one answer.
{
    printf '15\n2x\n\n0\n\0\n'
    head -c 3000000 /dev/zero | tr '\0' 7
    printf '\n3\n3\n3\n3\n2\n'
} >typed
run 0 nim-game --stones 15 <typed
same 3 "$(grep -c 'must be from 1 to 3' <<<"$OUT")"
same 3 "$(grep -c 'one whole number' <<<"$OUT")"
has "$OUT" 'Player 1 wins.'

run 1 nim-game --stones 15 <<<3
has "$OUT" 'The input ended'
run 1 nim-game </dev/null
lacks "$OUT" 'wins'

# The seed that is printed brings the same game back, and another seed does not.
robots=(--stones 200 --players 'random,random,random')
run 0 nim-game "${robots[@]}"
first=$OUT seed=${ERR##* }
has "$first" 'loses.'
run 0 nim-game "${robots[@]}" --seed "$seed"
same "$first" "$OUT"
run 0 nim-game "${robots[@]}" --seed $((seed + 1))
[[ $first != "$OUT" ]] || fail 'two seeds gave one game'
for take in 1 2 3; do
    has "$first" "(1 to 3)? $take"
done

# The perfect player wins from every heap that can be won.
for stones in {10..25}; do
    limit=$((stones % 3 + 2))
    if (((stones - 1) % (limit + 1) == 0)); then
        players=random,perfect winner=2
    else
        players=perfect,random winner=1
    fi
    run 0 nim-game --stones "$stones" --max-take $limit --players $players --seed "$stones"
    has "$OUT" "Player $winner wins."
done

# Eight seats, one stone at a time: the eighteenth stone is player 2's.
run 0 nim-game --stones 18 --max-take 1 --players "$(printf 'random,%.0s' {1..7})random"
has "$OUT" 'Player 8 to move.'
has "$OUT" 'Player 2 loses.'
