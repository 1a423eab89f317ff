#!/usr/bin/env bash
# gunbai repl, through a pipe.
. "$ROOT/tests/support/script.sh"

run 0 gunbai repl --seed 1 <<'INPUT'
func twice(n)
  return 2 * n
endfunc
func more(n)
  return twice(n) + 1
endfunc
t[1] = more(3)
t
func twice(n)
  return 0
endfunc
more(3)
func broken()
  oops(
endfunc
broken()
while 1
endwhile
t[1] / 0
print gb_random_value(100)
quit
print 'too late'
INPUT
same '# cost 15
{ 1: 7}
# cost 1
1
# cost 10
input:2:8: expected a value, but the line ends
  oops(
       ^
input:1:1: there is no function "broken"
broken()
^
# Cost limit exceeded
# cost 2000
# Zero division with /
# cost 5
86
# cost 3' "$OUT"

run 0 gunbai repl painter --seed 1 <<<'owner_toward(0, 0, 5)'
has "$OUT" $'-2\n# cost'
run 0 gunbai repl --seed 1 <<<'if 1'
has "$OUT" 'has no "endif"'
