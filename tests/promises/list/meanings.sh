#!/usr/bin/env bash
# What the programs make of each stored sample. A sample's own checksum is a fact too,
# so that it cannot be edited to suit a change.
# shellcheck source=tests/promises/facts.sh
. "$ROOT/tests/promises/facts.sh"

find . -type f -exec cksum {} + | awk '{ print substr($3, 3) ": has the checksum " $1 }'

# The tutor goes on from the third hint of nim/02, and keeps what it does not know.
quietly tutor hint --work work-1 >/dev/null
sed 1d work-1/.tutor | lines 'work-1/.tutor, after a hint'

quietly old-maid simulate --deal deal-1.txt --games 50 --seed 1 --format json |
    json_values deal-1.txt '{players, losses, draws: .draws.mean}'

# position LABEL: a position, less its version. Rows of the map are numbered.
position() {
    awk 'NR > 1 && !/^#/ { print (row ? "row " row++ " " : "") $0 } $0 == "map" { row = 1 }' |
        lines "$1"
}

# go_on FILE TURN: the position in which bots that wander reach that turn.
go_on() {
    quietly samurai play --position "$1" --teams random,random,random,random \
        --stop-at "$2" --save reached.txt >/dev/null
    position "$1, at turn $2" <reached.txt
}
go_on position-1.txt 20
go_on position-1.txt 24

for log in *.samuraiLog; do
    quietly samurai position "$log" --turn 22 | position "$log, at turn 22"
done

# This reads the strategy, the XML and the cards too.
quietly dominion run experiment-1.txt --format json | json_values experiment-1.txt \
    '[.trials[] | {title, games, unfinished, turns: .turns.mean,
        counts: (.counts // {} | map_values(.mean)),
        players: [.players[] | {name, wins, ties, points: .points.mean}]}]'

for profile in 2012 2013; do
    sed "s/^profile .*/profile $profile/" position-1.txt >start.txt
    quietly gunbai run script-1.gb --position start.txt --format json |
        json_values "script-1.gb in $profile" '{output, cost, moves, error}'
done

quietly gunbai debug script-1.gb wanderer wanderer wanderer --position position-1.txt \
    --commands debugger-1.txt --batch >/dev/null
grep '^turn \|^storage ' stopped.txt | lines 'debugger-1.txt saves'
