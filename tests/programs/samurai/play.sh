#!/usr/bin/env bash
# samurai play, as a person uses it.
. "$ROOT/tests/support/script.sh"

small=(--size 11x9 --turns 20 --seed 3)
fence=$ROOT/chapters/04-samurai/08-read/fence.txt

# Letters, digits and full-width forms are the same moves; Enter repeats them.
run 0 samurai play "${small[@]}" --log keys.log <<<$'d e . x\n\nquit'
has "$OUT" "Stopped before turn 2."
lacks "$OUT" $'\e'
same 2 "$(grep -c 'Commands: 2 1 -1 3 ' keys.log)"
for moves in 21.3 'D,E,S,X' '２１．３' 'ｄ、ｅ　。ｘ' $'\xef\xbb\xbfde.x'; do
    run 0 samurai play "${small[@]}" --log same.log <<<"$moves"$'\r\n\r\nq'
    cmp keys.log same.log
done
run 0 samurai verify keys.log

# Nonsense costs no turn, and the end of the input loses nothing.
run 1 samurai play "${small[@]}" --save left.txt <<<$'ddd\nddddd\nauto 0\n'"$(printf '%5000s' x)"
same 4 "$(grep -c 'not four moves' <<<"$OUT")"
has "$OUT" "The input has ended."
has "$(<left.txt)" $'\nturn 0\n'

run 0 samurai play --position "$fence" --teams human,human,random,random --stop-at 1 <<<$'.d..\n....'
has "$OUT" "Siege: A gains 9."
run 0 samurai play "${small[@]}" --lang ja <<<'auto 99'
has "$OUT" "終了しました"

# A person in a late seat saves the position as it was before anyone's turn.
teams=(--teams "lookahead,random,human,random")
run 0 samurai play "${small[@]}" "${teams[@]}" --save whole.txt \
    <<<$'auto 4\nsave nowhere/x\nsave my game.txt\nauto 99'
has "$ERR" "nowhere/x"
has "$OUT" "--position 'my game.txt' --teams lookahead,random,human,random"
run 0 samurai play --position "my game.txt" "${teams[@]}" --save resumed.txt <<<'auto 99'
cmp whole.txt resumed.txt
run 0 samurai play "${small[@]}" <<<$'save it\'s.txt\nsave plain.txt\nquit'
has "$OUT" "--position 'it'\\''s.txt'"
has "$OUT" "--position plain.txt"

run 0 samurai play "${small[@]}" <<<$'ａｕｔｏ　２\nｓａｖｅ　途中 Ａ.txt\nｑｕｉｔ'
has "$(<"途中 Ａ.txt")" $'\nturn 2\n'

# One file is never put to two uses, but a position may be saved over itself.
cp keys.log was.log
for words in 'play --log x --html x' 'play --position plain.txt --log ./plain.txt' \
    'view keys.log --html keys.log' 'position keys.log --turn 0 --out keys.log'; do
    read -ra arguments <<<"$words"
    run 2 samurai "${arguments[@]}" </dev/null
    has "$ERR" "is named for two things"
done
cmp keys.log was.log
run 0 samurai play --position plain.txt --save plain.txt --teams 'random, random , random,random'

# A log on standard output is the log alone.
run 0 samurai play --size 11×9 --turns 20 --seed 3 --log - <<<$'d e . x\n\nquit'
same "$(<keys.log)" "$OUT"
has "$ERR" "Team A> "

run 2 samurai --size 11x9
has "$ERR" "name a command first"
run 2 samurai play --position keys.log
has "$ERR" "takes one from a log"
run 0 samurai verify --help
same '' "$(grep '.\{81\}' <<<"$OUT" || true)"

# Where there is no turn to play, nobody is told how to type one.
run 0 samurai play --position whole.txt
lacks "$OUT" "Type four moves"

run 0 samurai play --teams random,random,random,random --turns 1
has "$ERR" "seed: "
run 2 samurai play --teams human,random
has "$ERR" "four"
run 2 samurai play --teams human,random,random,lookahaed
has "$ERR" "lookahead"
run 2 samurai play --size 10x9
has "$ERR" "odd"
run 2 samurai play --seed 0
run 2 samurai play --position "$fence" --turns 5
has "$ERR" "its own"
run 2 samurai play "${small[@]}" --save kept.txt --log nowhere/game.log
[[ -z $OUT && ! -e kept.txt ]] || fail "it played, although the log could not be written"

# Half a number is not taken for the whole, and quotes are not part of a name.
run 0 samurai play "${small[@]}" <<<$'auto 1,000\nsave "in quotes.txt"\nquit'
run 0 samurai play "${small[@]}" --save start.txt <<<quit
cmp start.txt 'in quotes.txt'
