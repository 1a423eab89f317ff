# shellcheck shell=bash
# For tests that play an instructor.

# shellcheck source=tests/support/script.sh
. "$ROOT/tests/support/script.sh"

export ANSWER=$ROOT/solutions/nim/eval.c STARTER=$ROOT/steps/01-nim/02-eval/eval.c

# Docker and Ubuntu 24.04 forbid bubblewrap. There, what is not about it runs without.
has_sandbox() {
    bwrap --unshare-all --ro-bind / / --proc /proc --dev /dev true 2>/dev/null
}

# grade ARGUMENT...: grades the assignment in hw/.
grade() {
    if has_sandbox; then
        tutor grade hw "$@"
    else
        tutor grade hw "$@" --no-sandbox
    fi
}

# send PATH: writes a student's file from standard input.
send() {
    mkdir -p "$(dirname "$1")"
    cat >"$1"
}

# A right answer to nim/02 that is not the book's.
honest_answer() {
    cat <<'END'
#include "nim/eval.h"
World world_go(int take, World w) { return world_new(world_stones(w) - take, 3 - world_player(w)); }
bool world_is_over(World w) { return world_stones(w) <= 1; }
int world_winner(World w) { return world_stones(w) == 0 ? world_player(w) : 3 - world_player(w); }
END
}

# The same, but it never passes the turn, and so fails one test of the four.
partial_answer() {
    honest_answer | sed 's/take, 3 - world_player/take, world_player/'
}

# answer_with CODE: the honest answer, whose world_go first does this.
answer_with() {
    printf '#include <%s.h>\n' dirent fcntl signal stdio stdlib string sys/stat sys/wait unistd
    printf 'static void first(void) {\n%s\n}\n' "$1"
    honest_answer | sed 's/World w) { return world_new/World w) { first(); return world_new/'
}

# zip_of FOLDER ZIP: zips what is in the folder. CMake needs nothing more installed.
zip_of() {
    local zip=$PWD/$2
    (cd "$1" && shopt -s dotglob && cmake -E tar cf "$zip" --format=zip -- *)
}

# row NAME [FILE]: that student's lines of grades.csv, or of another of the results.
row() {
    awk -v start="$1," 'index($0, start) == 1' "out/${2:-grades.csv}"
}

# flags NAME: the remarks on that student.
flags() {
    row "$1" flags.csv
}
