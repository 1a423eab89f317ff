#!/usr/bin/env bash
# Each command of dominion, as a user would run it.
. "$ROOT/tests/support/script.sh"

# No byte depends on the threads, and the files agree with the summary.
for threads in 1 3; do
    run 0 dominion match witch smithy --set duchy=4,5 --games 1100 --seed 7 --threads $threads \
        --count Curse@5 --per-game games$threads.csv --per-turn turns$threads.csv \
        --report report$threads.html --format json
    echo "$OUT" >result$threads.json
done
for file in games%.csv turns%.csv report%.html result%.json; do
    cmp "${file/\%/1}" "${file/\%/3}" || fail "$file depends on the threads"
done
for key in games unfinished turns ci95 players name wins ties losses Curse@5 behind; do
    has "$OUT" "\"$key\":"
done
same 4401 "$(wc -l <games1.csv)"
has "$OUT" "\"wins\": $(grep -c 'duchy=4,[0-9]*,1,Witch,.*,win,' games1.csv),"
same 5 "$(grep -c '<svg' report1.html)"

# A trace is that game of the run.
run 0 dominion trace match witch smithy --set duchy=4 --seed 7 --game 1000
same "$(grep -c 'duchy=4,1000,' turns1.csv)" "$(grep -c '^turn ' <<<"$OUT")"
has "$OUT" "Witch: $(grep 'duchy=4,1000,1,' games1.csv | cut -d, -f9) points"
run 0 dominion trace four-provinces --trial 2 --seed 1 --detail
has "$OUT" "turn 1, player 1; hand: 5 Copper"
run 0 dominion trace smithy witch --seed 1 --opening 2-5,4-3 --first 2 --lang ja
has "$OUT" $'ターン1、プレイヤー2: コイン 4; 使用 4 銅貨; 購入 銀貨\nターン1、プレイヤー1: コイン 2'

# Stacked draws happen if they can, and are counted if they cannot.
run 0 dominion trace one-smithy --opening 4-3 --draw '3=Smithy,4 Copper,Silver,2 Copper' --seed 1
has "$OUT" "turn 3, player 1: coins 8;"
run 0 dominion solo big-money --draw 2=Gold --games 5 --seed 1
has "$OUT" "to be drawn in 5 of the games"
run 0 dominion trace big-money --deck '5 Gold' --turns 1 --seed 1
has "$OUT" "coins 15"

# Unfinished games are counted, and one game has no spread.
echo "buy nothing" >idle.txt
run 0 dominion match idle.txt idle.txt --games 3 --seed 1 --format json
has "$OUT" '"unfinished": 3'
has "$OUT" '"ties": 0'
run 0 dominion solo duchy --turns 40 --count 公領,Duchy@1 --opening 5-2 --games 1 --seed 1 --format csv
has "$OUT" ",1,0,,,,,,turns,40,,,,1"
has "$OUT" ",Duchy@1,1,,,,1"
run 0 dominion solo duchy --turns 1 --opening 5-2 --games 3 --seed 1 --by-turn --format csv
has "$OUT" ",at_least_5@1,1,"
has "$OUT" ",at_least_6@1,0,"
run 0 dominion solo big-money --games 1
has "$ERR" "seed: "

# Variants that play alike differ by exactly nothing.
run 0 dominion match smithy witch --set duchy=4,4 --games 200 --seed 1
has "$OUT" "0.00 to 0.00"
run 0 dominion solo smithy --until Province=4 --set duchy=8,0 --games 200 --seed 1
has "$OUT" "best with duchy=0"

printf 'param n = 9 in 0..9 by 3\nbuy Province\nbuy Smithy if count(Smithy) < n\nbuy Gold\nbuy Silver\n' >greedy.txt
run 0 dominion optimise greedy.txt big-money --games 500 --seed 1
has "$OUT" "confirmed as better"
has "$OUT" "seed 2"
run 2 dominion optimise big-money smithy --seed 1
has "$ERR" "nothing to search"

# In Japanese, no English word is left but the names that users chose.
run 0 dominion match smithy witch --set duchy=4,5 --count Curse --draw 2=Gold --max-turns 25 \
    --games 20 --seed 1 --lang ja --by-turn --report ja.html
has "$OUT" $'Smithy 対 Witch\n20ゲーム、シード1'
has "$(<ja.html)" '<html lang="ja">'
OUT+=$(sed '/<style>/,/<\/style>/d; /<footer>/d; s/<[^>]*>//g' ja.html)
OUT+=$(dominion optimise greedy.txt --until Province=4 --games 20 --seed 1 --lang ja)
OUT+=$(dominion cards --lang ja | sed 's/(.*)//')
same "Smithy Witch duchy greedy" "$(grep -oE '[A-Za-z]{2,}' <<<"$OUT" | sort -u | xargs)"

# Everything that is shipped loads with no warning.
for file in "$ROOT"/solutions/dominion/strategies/*.txt; do
    run 0 dominion match "$(basename "$file" .txt)" "Big Money" --games 50 --seed 1
    same "" "$ERR"
done
run 0 dominion run duchies-by-turn-20 --games 50 --seed 1 --by-turn --report d.html
has "$OUT" "Duchy@15"
run 0 dominion cards 'throne room'
has "$OUT" "Throne Room (玉座の間), cost 4, Action"

run 1 dominion play --seed 1 --opening 4-3 <<<$'gold\n?\n　SILVER　'
has "$OUT" "not one of the choices"
has "$OUT" "Province \$8 (8)"
has "$OUT" "buys Silver"
run 0 dominion play big-money --seed 1 < <(yes 0)
has "$OUT" "You: 3 points"
echo "buy Save" >saver.txt
run 1 dominion play saver.txt --first 2 --seed 1 </dev/null
has "$OUT" "sets aside ?"

# A setting that undoes an earlier one says so. Each player has a deck of their own.
run 0 dominion solo smithy --games 5 --seed 1 --until Province=4 --until Gold=3
has "$ERR" '--until Gold=3: warning: this takes the place of an earlier "until"'
run 0 dominion match smithy witch --games 5 --seed 1 --deck '7 Copper' --deck '2:7 Copper'
same '' "$ERR"
run 0 dominion solo smithy --games 5 --seed 1 --deck '7 Copper' --deck '3 Estate'
has "$ERR" 'an earlier "deck"'

# refused TEXT ARGUMENT...
refused() {
    run 2 dominion "${@:2}"
    has "$ERR" "$1"
}
refused "from 1 to 1000000000000" solo smithy --games 0
refused 'did you mean "smithy"' solo smity
refused 'did you mean "Province"' solo smithy --until Provence=4
refused 'did you mean "duchy"' solo smithy --set duchi=3
refused "256 variants" solo smithy --set duchy=1..20 --set estate=1..20
refused "one for each player" match smithy smithy smithy --opening 4-3,5-2
refused "no player 3" match smithy witch --draw 3:1=Copper
refused "not a card" solo smithy --count Borrow
refused "too few of Province" solo smithy --deck '9 Province'
refused "--first 3" match smithy witch --first 3
refused "as in --set rich=22 --set duchy=2" trace smithy --set rich=22 --set duchy=2..4
refused "that is an experiment" trace four-provinces
refused '"smithy" follows it' trace run four-provinces smithy
refused "idle.txt is named for two things" solo idle.txt --report idle.txt
refused "nowhere/a.csv" solo smithy --per-game nowhere/a.csv
if [[ -w /dev/full ]]; then
    refused "/dev/full" solo smithy --games 1e7 --seed 1 --per-turn /dev/full
fi
