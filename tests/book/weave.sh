#!/usr/bin/env bash
# What each kind of link is woven into.
. "$ROOT/tests/book/small_book.sh"

# listing NAMES: leaves the woven code in $OUT.
listing() {
    lesson <<<"[x](../../../solutions/toy/toy.c#$1 \"listing\")"
    run 0 book text "$LESSON"
    OUT=$(sed -n '/^This lesson goes on/q; s/^    //p' <<<"$OUT")
}

# page: leaves the first lesson's HTML in $OUT.
page() {
    run 0 book page "$LESSON"
    OUT=$(<"$OUT")
}

listing twice
same "/* Doubles.
   Slowly. */
static int twice(int number)
{
    return number + number + '}' - '}';
}" "$OUT"
listing LIMIT,Toy
same $'#define LIMIT \\\n    3\ntypedef struct {\n    int count; /* } */\n} Toy;' "$OUT"
listing Chooser
same "typedef int (*Chooser)(Toy toy);" "$OUT"
listing LARGE
same "enum { SMALL, LARGE };" "$OUT"
listing NAMES
same $'static const char *const NAMES[LIMIT] = {\n    "};",\n};' "$OUT"
listing L1
same "/* About the file, and no item. */" "$OUT"

# Typed lines stand where they were read: after a pause, and even when the program takes
# one character at a time and answers before the line is used up.
cat >ask.c <<'END'
#define _XOPEN_SOURCE 700
#include <stdio.h>
#include <time.h>
int main(void)
{
    nanosleep(&(struct timespec){.tv_nsec = 200000000}, NULL);
    char letter[2];
    while (printf("? "), scanf("%1s", letter) == 1) {
        printf("got %s\n", letter);
    }
    return 3;
}
END
lesson <<'END'
[Asking](../../../ask.c "run exit 3: ab | | \|")

[`echo '<b>' && seq 100000 | head -n 1`](../../../ask.c "transcript")
END
run 0 book text "$LESSON"
has "$(sed -n 's/^    //p' <<<"$OUT")" $'? ab\ngot a\n? got b\n? \n|\ngot |\n? '
page
has "$OUT" '? <kbd>ab</kbd>'
has "$OUT" '<span class="l">&lt;b&gt;'

# The answers are folded in the book, and absent from the terminal. Saved on Windows.
printf '\xef\xbb\xbf' >"$LESSON"
sed 's/$/\r/' >>"$LESSON" <<'END'
# One

Type <name>. 石の数 is `石`. See [two](../02-two/README.md#two) and [code](../../../solutions/toy/toy.c#toy_go).

## Hints

1. nudge
2. push
3. outline

## The book's solution

[x](../../../solutions/toy/toy.c#toy_go "listing")

## Going further

A [pointer](#null-pointer "idea").
END
run 0 book text "$LESSON"
has "$OUT" "Going further"
lacks "$OUT" nudge
lacks "$OUT" "toy.count"
has "$OUT" "./tutor solution toy/01"
run 0 book text --answers "$LESSON"
has "$OUT" "toy.count"
lacks "$OUT" "Going further"
page
same 3 "$(grep -c '<details class="hint">' <<<"$OUT")"
has "$OUT" '<details class="answer">'
has "$OUT" '<title>One · Data First</title>'
has "$OUT" 'Type &lt;name&gt;.'
has "$OUT" '<span lang="ja">石の数</span> is <code><span lang="ja">石</span></code>'
has "$OUT" 'href="toy-02.html#two"'
has "$OUT" 'href="file-solutions--toy--toy.c.html#L26"'
run 0 book
has "$(<build/book/ideas.html)" 'null pointer, <a href="toy-01.html#idea-1"'
has "$(<build/book/functions.html)" '<code>toy_go</code>, <a href="toy-01.html#listing-1"'

# A figure follows the theme, and its ids cannot clash with another's.
cat >chapters/01-toy/01-one/a.svg <<'END'
<svg viewBox="0 0 40 20" style="background:#fff"><path id="p" fill="#1F5FA8" marker-end="url(#p)"/></svg>
END
lesson <<<'![A shape.](a.svg)'
page
has "$OUT" '<path id="figure-1-p" fill="var(--blue)" marker-end="url(#figure-1-p)"/>'
has "$OUT" 'aria-label="A shape."'
lacks "$OUT" background

# Without the WebAssembly tools a playground is a recording, and says so.
# shellcheck disable=SC2016 # Backquotes are Markdown.
lesson <<<'[`head -n 1`](../../../ask.c "playground: hello")'
run 0 book page "$LESSON"
has "$ERR" "the playgrounds are recordings"
has "$(<"$OUT")" '<kbd>hello</kbd>'
has "$(<"$OUT")" 'This is a recording.'

# The manual needs no list.
for name in figures tutor zebra dominion-strategies dominion; do
    echo "# $name" >"book/manual/$name.md"
done
run 0 book
same "tutor dominion dominion-strategies zebra figures" \
    "$(grep -o 'manual-[a-z-]*' build/book/index.html | uniq | sed 's/manual-//' | xargs)"
