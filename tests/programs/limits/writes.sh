#!/usr/bin/env bash
# A full disk, Ctrl-C, a closed pipe and a slip of the hand, for every command that writes.
# shellcheck source=tests/programs/limits/library.sh
. "$ROOT/tests/programs/limits/library.sh"

start_over() {
    rm -rf out && mkdir out && echo old >out/file
}

expect_untouched() {
    same old "$(<out/file)"
    same file "$(ls -A out)"
}

# saves COMMAND...: the file goes at its end. A limit on size stands in for a full disk.
saves() {
    local status=0 said
    start_over
    said=$(trap '' XFSZ && ulimit -f 0 && "$@" out/file 2>&1 >/dev/null </dev/null) ||
        status=$?
    same 2 "$status"
    has "$said" 'cannot write out/file: File too large'
    expect_untouched
    run 2 "$@" nowhere/file </dev/null
    has "$ERR" 'cannot write nowhere/file'
}

# prints COMMAND...: to a full disk, and to a pipe that nobody reads.
prints() {
    local status=0 disposition
    "$@" >/dev/full 2>error </dev/null || status=$?
    same "2 $*" "$status $*"
    same "1 $*" "$(grep -c 'No space left on device' error) $*"
    for disposition in default ignore; do
        env "--$disposition-signal=PIPE" "$@" 1>&"$closed" 2>error </dev/null || true
        same "$*: " "$*: $(<error)"
    done
}

# interrupted COMMAND...: one that would go on for a long time, writing to out/.
interrupted() {
    local status=0
    start_over
    timeout --preserve-status --signal INT --kill-after 20 0.3 \
        env --default-signal "$@" >/dev/null 2>&1 <&"$silent" || status=$?
    same "130 $*" "$status $*"
    expect_untouched
}

# spares FILE COMMAND...: one that reads the file, and is then told to write to it.
spares() {
    local before
    before=$(cksum <"$1")
    run 2 "${@:2}" "./$1" </dev/null
    has "$ERR" 'is named for two things'
    same "$before" "$(cksum <"$1")"
}

mkfifo pipe keyboard
# shellcheck disable=SC2094 # a pipe can be opened for writing only while it has a reader
exec {reader}<>pipe {closed}>pipe {silent}<>keyboard
exec {reader}<&-

prints nim-game --players random,perfect --seed 1
prints old-maid --watch --seed 1
prints old-maid simulate --games 10 --seed 1 --format json
prints old-maid solve --pairs 2
interrupted nim-game
interrupted old-maid simulate --games 1e12

bots=(--teams 'random,random,random,random' --seed 1 --turns 5)
prints samurai play "${bots[@]}"
prints samurai show position-1.txt
prints samurai verify game-1.samuraiLog
prints samurai position game-1.samuraiLog --turn 1
for flag in --save --log --html; do
    saves samurai play "${bots[@]}" $flag
done
saves samurai view game-1.samuraiLog --html
saves samurai position game-1.samuraiLog --turn 1 --out
for flag in --save --log --html; do
    run 0 samurai play --seed 1 $flag game <<<$'save ./game\nquit'
    has "$ERR" 'is named for two things'
done
interrupted samurai play --log out/file --html out/page --save out/position

few=(smithy witch --games 10 --seed 1)
prints dominion match "${few[@]}"
prints dominion match "${few[@]}" --per-turn -
prints dominion trace smithy --seed 1
for flag in --per-game --per-turn --report; do
    saves dominion match "${few[@]}" $flag
done
spares bots-1.xml dominion solo 'bots-1.xml#One#1' --per-game
for input in experiment-1.txt strategy-1.txt cards-1.txt; do
    spares $input dominion run experiment-1.txt --report
done
run 2 dominion match "${few[@]}" --per-game new --report ./new
has "$ERR" 'is named for two things'
dominion match "${few[@]}" --per-game /dev/null --per-turn /dev/null >/dev/null 2>error
same '' "$(<error)"
run 0 dominion match "${few[@]}" --per-game -
same 21 "$(wc -l <<<"$OUT")"
has "$ERR" '10 games, seed 1'
run 0 dominion match "${few[@]}" --per-game - --format json
same 10 "$(tail -n +22 <<<"$OUT" | jq .games)"
interrupted dominion match smithy witch --games 1e12 --per-game out/file --report out/page

four=(script-1.gb painter painter painter --size 9x9 --turns 5 --seed 1)
prints gunbai run script-1.gb --seed 1
prints gunbai match "${four[@]}"
prints gunbai profile "${four[@]}"
for flag in --log --html --output; do
    saves gunbai match "${four[@]}" $flag
done
spares script-1.gb gunbai match "${four[@]}" --html
gunbai sample painter >rival.gb
gunbai match "${four[@]}" --log played.log >/dev/null
for input in script-1.gb rival.gb played.log commands; do
    echo "save ./$input" >commands
    run 2 gunbai debug script-1.gb rival.gb --log played.log --batch --commands commands
    has "$ERR" 'is named for two things'
done
prints gunbai match "${four[@]}" --log -
run 0 gunbai match "${four[@]}" --log -
same "$(<played.log)" "$OUT"
has "$ERR" painter
run 0 gunbai match "${four[@]}" --turns 1 --games 20001 --log /dev/null
has "$ERR" 'cannot read back a log of more than 20000 games'
interrupted gunbai match "${four[@]}" --games 1e9 --log out/file --html out/page

mkdir entries
cp script-1.gb entries/
contest=(gunbai tournament entries --size 9x9 --turns 5 --seed 1)
prints "${contest[@]}" --rounds 1
saves "${contest[@]}" --rounds 1 --log
spares entries/script-1.gb "${contest[@]}" --log
spares script-1.gb "${contest[@]}" --house script-1.gb --log
for page in index.html standings.csv replay-40.html; do
    run 2 "${contest[@]}" --site site --log site/$page
    has "$ERR" 'is named for two things'
done
"${contest[@]}" --rounds 1 --log - 2>/dev/null | samurai verify - >/dev/null
interrupted "${contest[@]}" --rounds 10000 --log out/file

prints tutor list
prints tutor solution nim/02 --work work-1
prints check nim/02 --work work-1

# saves_folder COMMAND...: the folder goes at its end, and is not left half made.
saves_folder() {
    local status=0 said
    said=$(trap '' XFSZ && ulimit -f 0 && "$@" made 2>&1 >/dev/null) || status=$?
    same 2 "$status"
    has "$said" 'File too large'
    same '' "$(find . -path './made/*' -type f)"
}
saves_folder "${contest[@]}" --rounds 1 --site
saves_folder tutor assign nim/02 --out
interrupted tutor assign nim --out out/assignment
