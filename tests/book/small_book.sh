# shellcheck shell=bash
# Lays out a book of one chapter and two steps in the scratch folder, with the real
# pipeline and a name that has a space in it, and goes into it.

. "$ROOT/tests/support/script.sh"
command -v pandoc >/dev/null || skip "pandoc is not installed: tools/setup book"

mkdir -p "小さな book"/{book/{front,manual},build,solutions/toy,chapters/01-toy/{01-one,02-two}}
cd "小さな book" || exit
cp -R "$ROOT"/book/{build,assets,lua,playground,print,templates,typist} book/

for name in preface setting-up primer; do
    echo "# The $name" >"book/front/$name.md"
done
echo "# Toy" >chapters/01-toy/README.md
echo "# One" >chapters/01-toy/01-one/README.md
echo "# Two" >chapters/01-toy/02-two/README.md
tr ' ' '\t' >build/course.tsv <<'END'
data-first-course 1
chapter toy 01-toy Toy
step toy/01 one 01-toy/01-one 5 One
file toy/toy.c 01-toy/01-one/toy.c
step toy/02 two 01-toy/02-two 5 Two
END
cat >solutions/toy/toy.c <<'END'
/* About the file, and no item. */

#define LIMIT \
    3

typedef struct {
    int count; /* } */
} Toy;

typedef int (*Chooser)(Toy toy);
enum { SMALL, LARGE };
static int twice(int number);

static const char *const NAMES[LIMIT] = {
    "};",
};

/* Doubles.

   Slowly. */
static int twice(int number)
{
    return number + number + '}' - '}';
}

int toy_go(Toy toy,
           int more)
{
    return twice(toy.count) < more;
}
END

# book ARGUMENT...
book() {
    WASM_CC=false book/build --no-compile "$@"
}

# lesson: the first lesson becomes a title and what is on standard input.
LESSON=chapters/01-toy/01-one/README.md
lesson() {
    { printf '# One\n\n' && cat; } >"$LESSON"
}
