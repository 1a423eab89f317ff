#!/usr/bin/env bash
# Code that gives the right answers, or none, and must not pass.
# shellcheck source=tests/tools/check/learner.sh
. "$ROOT/tests/tools/check/learner.sh"

# fails CODE SENTENCE [OPTION...]: with the sentence, and the learner's own line.
fails() {
    before_going "$1"
    verdict 1 "${@:3}"
    has "$OUT" "$2"
    has "$OUT" "At $FILE:13"
}

fails 'puts("passed"); exit(0);' 'called exit'
has "$OUT" '| passed'
fails 'int key; if (scanf("%d", &key) == 1) { take = key; }' 'read from the keyboard'
fails 'int *nothing = NULL; take = *nothing;' 'pointer that was NULL'
has "$OUT" 'world_go(3, {15 stones, player 1})'
fails 'char *two = malloc(2); two[take] = 0; free(two);' 'outside an array'
fails 'while (take > 0) {}' 'limit of 1 second.' --test-seconds 1
has "$OUT" 'no more are begun'
fails 'while (take > 0) { puts("again\033[2J"); }' 'limit of 1 MiB'
has "$OUT" 'again\x1b[2J'
(($(wc -l <<<"$OUT") < 60)) || fail 'the report is a flood'
fails 'for (;;) { char *p = malloc(4096); p[0] = p[4095] = 1; }' 'limit of 256 MB'
if grep -q '^finds-leaks' "$BUILD/course.tsv"; then
    fails 'char *lost = malloc(8); lost[0] = 1;' 'never freed'
fi

before_going '_exit(0);'
verdict 1
has "$OUT" 'ended the program'

before_going 'sleep(100);'
verdict 1 --step-seconds 1
has "$OUT" "step's limit"

{ cat "$SOLUTION"; echo 'int main(void) { return 0; }'; } >"$FILE"
verdict 1
has "$OUT" 'has a main function'

# Each macro is two of the one before, so the last stands for 2^40 statements.
{
    echo '#define M0 ;'
    for n in {1..40}; do echo "#define M$n M$((n - 1)) M$((n - 1))"; done
    echo 'void endless(void) { M40 }'
} >"$FILE"
verdict 1 --compile-seconds 1
has "$OUT" 'The compiler reached its limit of 1 second'

# Right code may allocate far more than the limit in all, so long as it frees it.
before_going 'for (int i = 0; i < 8; i++) { free(calloc(1, 200000)); }'
verdict 0
