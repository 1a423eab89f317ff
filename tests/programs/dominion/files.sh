#!/usr/bin/env bash
# The files that users write for dominion, and those that it writes for them.
. "$ROOT/tests/support/script.sh"

# refused FILE TEXT EXPECTED [ARGUMENT...]: a file with that text is refused in those words.
refused() {
    printf '%b' "$2" >"$1"
    run 2 dominion "${@:4}" "$1"
    has "$ERR" "$3"
}

refused a.txt 'buy Gold\nbuy Dutchy if turn > 1\n' \
    $'a.txt:2:5: there is no card "Dutchy"; did you mean "Duchy"?\nbuy Dutchy if turn > 1\n    ^' solo
refused a.txt 'buy Mountebank\n' 'no card "Mountebank"' solo
refused a.txt 'buy Gold when money > 3\n' 'begins with "if"' solo
refused a.txt 'buy Gold if Province < 3\n' 'count(Province) or supply(Province)' solo
refused a.txt 'buy Gold if mony < 3\n' 'did you mean "money"' solo
refused a.txt 'buy Gold if count(Tresure) < 3\n' 'did you mean "Treasure"' solo
refused a.txt "buy Gold if $(printf '(%.0s' {1..5000})" '200 parts' solo

# However it was saved, it is the same strategy.
run 0 dominion solo big-money --games 100 --seed 1
plain=$OUT
printf '\xef\xbb\xbfname Big Money\r\n\r\nBUY　属州\r\n\tbuy gold # \x83\x41\r\nbuy SILVER' >odd.txt
run 0 dominion solo odd.txt --games 100 --seed 1
same "$plain" "$OUT"

# A file hides the shipped strategy of its name, but a folder does not.
mkdir big-money
run 0 dominion solo big-money --games 100 --seed 1
same "$plain" "$OUT"
cp odd.txt witch
run 0 dominion solo witch --games 100 --seed 1
same "$plain" "$OUT"

# A user's words stay words, and Excel is told that the file is UTF-8.
printf 'name =1+1, "<b>"\nbuy Silver\n' >name.txt
run 0 dominion solo name.txt --turns 2 --games 2 --seed 1 --lang ja --per-game g.csv --report r.html
same $'\xef\xbb\xbf' "$(head -c 3 g.csv)"
has "$(<g.csv)" "\"'=1+1, \"\"<b>\"\"\""
has "$(<g.csv)" "7 銅貨"
lacks "$(<r.html)" "<b>"

# An experiment finds its files beside itself, and may bring cards.
mkdir study
printf 'card Big Ship\ncost 0\ntype Action\nnow +2 Coins\nnext +3 Coins +1 Buy\npoints 2\n' >study/cards.txt
printf 'buy big ship\n' >study/ships.txt
printf 'title T\ncards cards.txt\nturns 2\nstrategy ships.txt\ntrial One\ndeck Big Ship\n' >study/e.txt
run 0 dominion trace study/e.txt --trial 1 --seed 1
has "$OUT" "turn 2, player 1: coins 5; plays Big Ship; buys 2 Big Ship"
has "$OUT" "8 points"
run 0 dominion run study/e.txt --games 3 --turns 1 --seed 1 --format csv
has "$OUT" "One,,1,1,3,0,,,,,,turns,1,"
refused e.txt 'trial A\nstrategy smithy\n  until Provence=4\n' 'e.txt:3:9: there is no card' run
refused e.txt 'trial A\nstrategy smithy\ngames many\n' 'e.txt:3:7:' run
refused e.txt 'trial A\nstrategy smithy\ngmaes 3\n' 'did you mean "games"' run
refused e.txt 'games 5\ntrial A\n' 'e.txt:2:1: this trial needs' run
printf 'card Hut\ncost 3\ntype Action\nnow +1 Card, +2 Actions, +1 Card\ncost 5\n' >hut.txt
run 0 dominion cards Hut 'Big Ship' --cards hut.txt --cards study/cards.txt
has "$ERR" "hut.txt:4:27: warning: this takes the place of Hut's earlier \"Card\""
has "$ERR" "hut.txt:5:1: warning: this takes the place of Hut's earlier \"cost\""
refused c.txt 'card Smithy\n' 'is taken' cards --cards
refused c.txt 'card Hut\ntype Action\n' 'c.txt:1:6: Hut needs a cost' cards --cards
refused c.txt 'card Hut\nnow +2 Crads\n' 'c.txt:2:8:' cards --cards
refused c.txt "$(printf 'card Hut%s\\ncost 1\\ntype Action\\n' {1..11})" '10 cards at most' cards --cards
