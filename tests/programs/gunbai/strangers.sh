#!/usr/bin/env bash
# No script can crash, hang or exhaust the runner.
. "$ROOT/tests/support/script.sh"

shopt -s lastpipe # so that a check at the end of a pipe leaves $OUT

# repeat COUNT TEXT: in TEXT, %d is the count so far.
repeat() {
    awk -v count="$1" -v text="$2" 'BEGIN { for (i = 0; i < count; i++) printf text, i, i, i }'
}

# ends_with MESSAGE OPTION...: runs the script on standard input.
ends_with() {
    run 0 timeout 60 gunbai run - --seed 1 "${@:2}"
    has "$(tail -n 3 <<<"$OUT")" "$1"
}

refused() {
    run 2 timeout 60 gunbai run - --seed 1
    has "$ERR" "$1"
}

printf 'while gb_remaining_turns()\nendwhile\n' | ends_with 'Cost limit exceeded' --profile 2013
printf 'while 1\nt = gb_agent_positions()\nendwhile\n' | ends_with 'Memory limit' --profile 2013
printf 'while 1\nt[i] = 1\ni = i + 1\nendwhile\n' | ends_with 'Memory limit' --limit 1e12 --memory 1
printf 'while 1\nt[i] = 1\ni = i + 65536\nendwhile\n' | ends_with 'Cost limit' --profile 2013
printf 'while 1\nprint 123456789\nendwhile\n' | ends_with '[output stops at 65536' --limit 1e5
((${#OUT} < 66000)) || fail "the output is ${#OUT} bytes"
{ echo 'while 1' && repeat 2000 'print a + b\n' && echo endwhile; } | ends_with 'Too much work at no cost'
{ printf 'while 1\nlocal' && repeat 9000 ' v%d' && printf '\nendwhile\n'; } |
    ends_with 'Too much work at no cost' --profile 2013
{ printf 'func f()\nif 0\nlocal' && repeat 9000 ' v%d' && printf '\nendif\nendfunc\nwhile 1\nf()\nendwhile\n'; } |
    ends_with 'Too much work at no cost'

# A chain of 20,000 tables, and one that would print as 2^60 numbers.
printf 'while i < 20000\nu = 0\nu[0] = t\nt = u\ni = i + 1\nendwhile\nprint t\n' |
    ends_with '{ 0: {...}}}' --profile 2013
printf 'while i < 60\nu = 0\nu[0] = t\nu[1] = t\nt = u\ni = i + 1\nendwhile\nprint t\n' |
    ends_with '[output stops'

{ printf 'print ' && repeat 200 '(' && printf 7 && repeat 200 ')'; } | ends_with 7
{ printf 'print ' && repeat 201 '(' && printf 7 && repeat 201 ')'; } | refused 'only 200 deep'
{ printf 'x = ' && repeat 100000 't['; } | refused 'only 200 deep'
repeat 201 'if 1\n' | refused 'only 200 deep'
{ printf 'x = 1' && repeat 100000 '+1'; } | refused 'only 2000 operations'
{ printf 'x = 1' && repeat 2000 '+1'; } | gunbai check - >/dev/null
{ printf 'print 1' && repeat 300000 ',1'; } | refused 'line is too long'
{ printf 'func f(a' && repeat 255 ',a%d' && printf ')\nendfunc\n'; } | refused 'only 255 parameters'
{ printf 'if 1\nlocal' && repeat 10001 ' v%d'; } | refused 'only 10000 locals'
head -c 17000000 /dev/zero | tr '\0' '\n' >huge.gb
run 2 gunbai check huge.gb
has "$ERR" '16 MiB'

# As large as real ones get.
{ repeat 30000 'func f%d(a)\r\n  g%d = a + %d # thirty thousand of these\r\n  return a\r\nendfunc\r\n' &&
    printf 'print f29999(1), g29999\r\n'; } >large.gb
(($(wc -c <large.gb) > 2300000)) || fail "large.gb is small"
ends_with 130000 --profile 2013 <large.gb
