#!/usr/bin/env bash
# A contest of ten entries, one of them broken.
. "$ROOT/tests/support/script.sh"

mkdir entries
for name in ada ben; do gunbai sample general >"entries/$name.gb"; done
for name in cho '=1+1' '<i>'; do gunbai sample runner >"entries/$name.gb"; done
gunbai sample painter >entries/侍.GB
gunbai sample wanderer >entries/eve.gb
printf "print 'SECRET'\nwhile 1\nendwhile\n" >entries/loop.gb
printf 'x = 1 / 0 # SECRET\n' >entries/zero.gb
printf 'x = 1\nif SECRET ==\n' >entries/broken.gb
touch entries/notes.txt entries/.hidden.gb

hold() { gunbai tournament entries --seed 9 --turns 60 "$@"; }

run 0 hold --rounds 3 --threads 1 --log one.log --site site --replays 5 --title '<Cup>'
alone=$OUT
has "$OUT" '36 games in 3 rounds'
has "$OUT" 'painter (house 3)'
has "$OUT" 'broken forfeits: line 2: expected a value'
has "$OUT" 'zero, line 1: Zero division'
has "$ERR" 'notes.txt is left out'
has "$ERR" 'entries/broken.gb:2:13'
run 0 hold --rounds 3 --threads 3 --log three.log
same "$alone" "$OUT"
cmp one.log three.log
run 0 samurai verify one.log

same 8 "$(find site -type f | wc -l)"
lacks "$(cat site/*)" SECRET
lacks "$(cat site/*)" gb_move
lacks "$(cat site/*.html)" '<Cup>'
lacks "$(cat site/*.html)" '<i>'
has "$(<site/index.html)" '<a href="replay-5.html">Game '
has "$(<site/standings.csv)" "'=1+1,played,12,"
has "$(<site/standings.csv)" ',broken,forfeit,0,'
has "$(<site/standings.json)" '"ci95"'

# Nine entrants make 126 fours, and each is in 56 of them. A game gives 12 points.
run 0 hold --system all --no-rotation --format csv
same '9 56 1512' "$(awk -F, '$3 == "played" { n++; games[$4]; all += $5 }
    END { for (g in games) print n, g, all }' <<<"$OUT")"
[[ $(sed -n 2p <<<"$OUT") =~ ^1,(ada|ben), ]] || fail "a general should win: $OUT"

mkdir few empty
gunbai sample runner >few/only.gb
mkfifo few/pipe.gb
ln -s only.gb few/link.gb
run 0 gunbai tournament few --seed 1 --rounds 1 --no-rotation --house wanderer --format json
has "$OUT" 'wanderer (house 3)'
has "$OUT" 'is a pipe'
has "$OUT" 'is a link'
has "$OUT" '"ci95": null'
run 2 gunbai tournament empty
has "$ERR" 'no entries'
run 2 gunbai tournament missing
run 2 hold --house nobody
run 2 hold --site entries/notes.txt
same '' "$OUT"
