#!/usr/bin/env bash
# The game as a person meets it.
# shellcheck source=tests/support/script.sh
. "$ROOT/tests/support/script.sh"

printf '[H:3][J:0][D:5][C:5]\n[S:3]\n' >short.txt
run 0 old-maid --deal short.txt --lang ja --seed 1 <<<1
same 'プレイヤー0が捨てたカード: [D:5][C:5]
プレイヤー0のカード: [H:3][J:0]
プレイヤー1のカード: 1枚
プレイヤー1の何枚目を引く (1〜1) ? プレイヤー1 -> プレイヤー 0 : [S:3]
プレイヤー0が捨てたカード: [H:3][S:3]
プレイヤー0のカード: [J:0]
プレイヤー1のカード: 0枚
プレイヤー0の負けです...' "$OUT"
same '' "$ERR"

# Wrong answers, and then a full-width digit on a last line with no newline.
printf 'one\r\n0\n2\n1x\n\n99999999999999999999\n　１ ' >typed
run 0 old-maid --deal short.txt --lang en --seed 1 <typed
same 3 "$(grep -c 'one whole number' <<<"$OUT")"
same 3 "$(grep -c 'must be from 1 to 1' <<<"$OUT")"
has "$OUT" 'Player 0 is left with the joker'

run 1 old-maid --deal short.txt --lang en --seed 1 </dev/null
has "$OUT" $'? \nThe input ended'

# A deal that leaves nothing to draw, and one that leaves the person nothing to do.
printf '[H:3][S:3]\n-\n[J:0]\n' >over.txt
run 0 old-maid --deal over.txt --lang ja --seed 1 </dev/null
has "$OUT" 'プレイヤー2の負けです...'
printf -- '-\n[H:3][J:0]\n[S:3]\n' >out.txt
run 0 old-maid --deal out.txt --lang ja --seed 1 </dev/null
has "$OUT" 'プレイヤー2 -> プレイヤー 1 : [?:?]'

for players in 2 3 4 5 6 7 8; do
    run 0 old-maid --players $players --watch --seed 5 --lang en </dev/null
    lacks "$OUT" '[?:?]'
    has "$OUT" "player $((players - 1)): "
    lacks "$OUT" "player $players: "
    same 52 "$(grep discards <<<"$OUT" | grep -o '\[[^]]*]' | sort -u | wc -l)"
    # Because hands are shuffled, always taking the first card still ends the game.
    run 0 old-maid --players $players --seed 5 --lang en < <(yes 1)
    has "$OUT" 'and loses'
    lacks "$OUT" '    player 1: ['
done

# A seed that the program picked gives the same game again.
run 0 old-maid --watch
first=$OUT
run 0 old-maid --watch --seed "${ERR#seed: }"
same "$first" "$OUT"

run 0 env LC_ALL= LANG=ja_JP.UTF-8 LC_MESSAGES= old-maid --watch --seed 1
has "$OUT" 'プレイヤー3のカード'

run 2 old-maid --players 9
has "$ERR" '2 to 8'
run 2 old-maid --wacth
has "$ERR" '--watch'
run 2 old-maid simulat
has "$ERR" 'simulate'
run 0 old-maid --help
has "$OUT" 'solve'
if [[ -w /dev/full ]]; then
    run 2 bash -c 'old-maid --watch --seed 1 >/dev/full'
    has "$ERR" 'No space'
fi
