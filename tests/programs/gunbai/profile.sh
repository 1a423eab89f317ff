#!/usr/bin/env bash
# gunbai profile counts exactly.
. "$ROOT/tests/support/script.sh"

cat >bot.gb <<'SCRIPT'
func f(n)
  if n < 2
    return 1
  endif
  return n * f(n - 1)
endfunc
print f(5)
while 1
endwhile
SCRIPT

run 0 gunbai profile bot.gb --seed 1 --turns 2 --format csv
same 'line,times,cost,timeouts,source,version
2,10,40,0,if n < 2,1
3,2,2,0,return 1,1
5,8,56,0,return n * f(n - 1),1
7,2,6,0,print f(5),1
8,1950,3896,2,while 1,1
9,1948,0,0,endwhile,1' "$OUT"

run 0 gunbai profile bot.gb --seed 1 --turns 2 --format json
has "${OUT//[$' \n']/}" '{"name":"f","calls":10,"own":98,"total":98},{"name":"(toplevel)","calls":2,"own":3902,"total":4000}'

run 0 gunbai profile bot.gb wanderer --seat 3 --seed 1 --turns 2 --games 3
has "$OUT" 'Runs: 6. Mean cost: 2000. Dearest: 2000 of 2000. Timeouts: 6.'
has "$OUT" $'Where the budget ran out:\nruns  line  source\n   6     8  while 1'
