#!/usr/bin/env bash
# What a Python programmer writes in C, and the sentence that it gets.
# shellcheck source=tests/tools/check/learner.sh
. "$ROOT/tests/tools/check/learner.sh"

# advises CODE SENTENCE
advises() {
    before_going "$1"
    verdict 1
    has "$OUT" "$2"
}

advises 'take = take > 0 and take < 4;' 'as &&, || and !'
advises 'take = 1 if take else 2;' 'c ? a : b'
advises 'take = take // 2;' '// begins a comment'
advises 'take = 2**take;' 'C has no **'
advises 'for i in range(3) {}' 'C counts like this'
advises 'puts("%d" % take);' 'Give fprintf a format'
advises 'take = int(take);' 'C has no int()'
advises "puts('Gone.');" 'double quotes'
advises 'printf("%s", "one", take);' 'The format and the values'
advises 'world = World(take);' 'To make a struct'
advises 'puts("this and that") /* or not */' 'A semicolon is missing'
advises 'world = take;' 'make one with its constructor'
advises 'void show(const World *shown); show(world);' "& gives a variable's address"
advises 'int order(const int *a, const int *b); qsort(&take, 1, 4, order);' 'If it says const void *'
advises 'void *end = &take; take = end - (char *)&take;' 'convert both to unsigned char *'
advises 'void (*nothing)(void) = NULL; nothing();' 'called a function pointer that was NULL'
advises 'const World *lent = &world; world = lent;' '* gives what a pointer points to'
advises 'const World *lent = &world_new(1, 1);' 'Give this value a name first'
advises 'take = world[0];' 'Only an array or a pointer takes'
advises 'struct { int n; } box = {0}; take = box->n;' 'reached with a dot'
advises 'assert take > 0;' 'assert takes parentheses'
advises 'fprintf("%d", take);' 'is the stream'
advises 'take = take // take;' '// begins a comment'
advises 'int unset; sscanf("", "%d", &unset); take = unset * 10;' 'never given a value'
advises 'if (take // 2 == 1) {' '// begins a comment'
advises 'take = 1 // one stone; no more' 'A semicolon is missing'
advises 'take = world == NULL;' 'cannot compare or add structs'
# The compiler quotes this line, and its words are not taken for the compiler's.
advises 'puts("out of memory: No space left on device")' 'A semicolon is missing'

mkdir -p data/01-nim/01-data
cp "$ROOT/solutions/nim/world.c" data/01-nim/01-data
sed 's/} World;/} World/' "$ROOT/solutions/nim/world_type.h" >data/01-nim/01-data/world_type.h
run 1 check nim/01 --work data
has "$OUT" 'semicolon'
has "$OUT" 'world_type.h'
