#!/usr/bin/env bash
# Bots in the XML of Geronimoo's simulator.
. "$ROOT/tests/support/script.sh"

run 0 dominion solo big-money --games 100 --seed 1
plain=$OUT

cat >bots.xml <<'END'
<playerCollection>
  <player name="Big Money"><novel/><buy name="Province"/><buy name="Gold"/><buy name="Silver"/></player>
  <player name="Odd #2"><board contents="Moat and Fool$s_Gold"/><buy name="Goons"/></player>
  <player name="Rich"><start_state><hand contents=""/><discard contents="Estate"/>
    <drawdeck contents="5 Gold, Silver and 4 Copper" shuffle="false"/></start_state></player>
</playerCollection>
END
run 0 dominion solo 'bots.xml#Big Money' --games 100 --seed 1
same "$plain" "$OUT"
run 0 dominion trace 'bots.xml#Rich' --turns 2 --seed 1
has "$OUT" $'coins 15; plays 5 Gold\nturn 2, player 1: coins 6'
run 1 dominion check bots.xml
has "$OUT" "Odd #2: lacks Fool's Gold, Goons"
has "$OUT" "2 of 3 load"
run 2 dominion solo 'bots.xml#Odd #2'
has "$ERR" "bots.xml:3:"
run 2 dominion solo bots.xml
has "$ERR" "pick one"

# refused TEXT EXPECTED: a file with that text is refused in those words.
refused() {
    printf '%b' "$1" >bad.xml
    run 2 dominion solo bad.xml
    has "$ERR" "$2"
}
refused '<player name="a">\n<buy name="Gold">' 'bad.xml:2:'
refused '<player><board contents="2000000 Gold"/></player>' 'no card "2000000 Gold"'
refused '<player><board contents="60 Gold and 5 Moat"/></player>' '64 cards at most'
refused '<player><buy name="Gold" strategy="forEngines"/></player>' 'no play strategy'
condition() { echo "<player><buy name='Gold'><condition>$1</condition></buy></player>"; }
refused "$(condition '<left type="countVP"/>')" 'needs a left, an operator and a right'
refused "$(condition '<left type="countTurn"/>')" 'did you mean "countTurns"'
refused "$(condition '<right type="constant" attribute="4,0"/>')" 'a number, not "4,0"'
refused "<all>$(printf '<player/>%.0s' {1..5000})" 'not sound XML'
refused "<all>$(printf '<player/>%.0s' {1..5001})</all>" '5000 bots at most'

late='<left type="countTurns"/><operator type="greaterThan"/><right type="constant" attribute="3"/>'
for rules in "<buy name='Gold'/><condition>$late</condition>" "<buy name='Gold'>$late</buy>" \
    "<buy name='Gold'><condition>$late$late</condition></buy>" \
    "<buy name='Gold'><buy name='Silver'/></buy>"; do
    printf '<player>\n%s</player>' "$rules" >slip.xml
    run 0 dominion solo slip.xml --games 1 --seed 1
    has "$ERR" 'slip.xml:2: warning: a tag is out of place'
done
condition "$late" >sound.xml
run 0 dominion solo sound.xml --games 1 --seed 1
same '' "$ERR"

echo '<player><start_state><hand contents="5 Gold"/></start_state></player>' >held.xml
run 0 dominion solo held.xml --draw '1=5 Copper' --games 1
has "$ERR" 'turn 1 is not stacked'
