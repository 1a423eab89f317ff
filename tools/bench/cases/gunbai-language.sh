#!/usr/bin/env bash
# Gunbai Script, with its cost counted, beside Lua 5.4: loops, calls, tables, compiling.
. "$ROOT/tools/bench/library.sh"

command -v lua5.4 luac5.4 >/dev/null || fail "this needs Lua 5.4: apt-get install lua5.4"
programs=$ROOT/tools/bench/gunbai

run_gunbai() { gunbai run "$programs/$program.gb" --seed 1 --limit 1e12; }
run_lua() { lua5.4 "$programs/$program.lua"; }
check_gunbai() { [[ $(head -n 1 "$1") == "$answer" ]]; }
check_lua() { check_gunbai "$1"; }

for pair in loops:40581 calls:3524578 flood:1234650; do
    program=${pair%:*} answer=${pair#*:}
    side gunbai "$program: gunbai, testing every charge"
    side lua "$program: lua5.4"
    compare gunbai lua speed at-least 1
    aim 1.5
done

# many TEXT: a function of that form, over and over, to 2.3 MB.
many() {
    awk -v text="$1" 'BEGIN {
        for (i = 0; size < 2300000; i++) {
            one = sprintf(text, i, i % 3000, i, i % 977, i % 3000)
            size += length(one)
            printf "%s", one
        }
    }'
}
many 'func f%d(a, b)\n  local c\n  c = g%d[a][b] + %d * (a - b)\n  if c < %d\n    g%d[b][a] = c + 1\n  endif\n  return c\nendfunc\n' >large.gb
many 'function f%d(a, b)\n  local c\n  c = g%d[a][b] + %d * (a - b)\n  if c < %d then\n    g%d[b][a] = c + 1\n  end\n  return c\nend\n' >large.lua

run_check() { gunbai run large.gb --seed 1; }
check_check() { grep -q 'cost 0 ' "$1"; }
side check "2.3 MB: gunbai run"
run_luac() { luac5.4 -p large.lua && echo ok; }
check_luac() { grep -q ok "$1"; }
side luac "2.3 MB: luac5.4 -p"
compare check luac time at-most 2
