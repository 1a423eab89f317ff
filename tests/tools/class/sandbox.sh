#!/usr/bin/env bash
# What students' code can see and do, and that grading never goes on without the sandbox.
# shellcheck source=tests/tools/class/instructor.sh
. "$ROOT/tests/tools/class/instructor.sh"

send private/nim/01.c <<'END'
#include "nim/world.h"
#include "support/step.h"
/* PRIVATE WORDS */
STEP_SUITE(more);
Test(more, stones) { expect_int(77, world_stones(world_new(77, 1))); }
END
run 0 tutor assign nim/01..02 --points nim/02=8 --private-tests private --out hw
honest_answer | send class/right/eval.c

mkdir broken
printf '#!/bin/sh\necho "bwrap: No permissions to create a new namespace"\nexit 1\n' >broken/bwrap
chmod -R a+rx broken "$SCRATCH"
run 2 env PATH="$SCRATCH/broken:$PATH" tutor grade hw class --out out
has "$ERR" "No permissions to create"
has "$ERR" "--no-sandbox"
[[ ! -e out ]] || fail "something was graded"

has_sandbox || skip "bubblewrap cannot start here"

# Each of these keeps its marks only if what it tries is impossible.
echo "OUR SECRET" >secret
for path in "$SCRATCH/secret" "$SCRATCH/class/right/eval.c" "$ANSWER" \
    "$SCRATCH/hw/grader/tests/private/nim/01.c" ../../book/solutions/nim/world_type.h; do
    tries+="if (access(\"$path\", F_OK) == 0) { abort(); }"
done
answer_with "$tries"'if (getenv("OUR_PASSWORD")) { abort(); }' | send class/reader/eval.c
answer_with 'const char *places[] = {"/x", "/usr/bin/x", "/dev/x", "../../x"};
    for (int i = 0; i < 4; i++) { if (creat(places[i], 0600) >= 0) { abort(); } }' |
    send class/writer/eval.c
answer_with 'FILE *devices = fopen("/proc/net/route", "r");
    char line[400]; int lines = 0;
    while (devices && fgets(line, sizeof line, devices)) { lines++; }
    if (devices) { fclose(devices); }
    if (lines > 1) { abort(); }' | send class/offline/eval.c
answer_with 'static int done; pid_t ids[200]; int made = 0;
    for (; !done && made < 200 && (ids[made] = fork()) >= 0; made++) { if (ids[made] == 0) { pause(); } }
    for (int i = 0; i < made; i++) { kill(ids[i], SIGKILL); waitpid(ids[i], NULL, 0); }
    done = 1; if (made == 200) { abort(); }' | send class/forker/eval.c

# These try to have us read, or keep, what they cannot.
answer_with "const char *own = \"../eval.a_move_takes_stones_and_passes_the_turn.out\";
    unlink(own); if (symlink(\"$SCRATCH/secret\", own) == 0) { abort(); }" | send class/linker/eval.c
answer_with 'static char block[1000000];
    for (int i = 0; i < 400; i++) { char name[40]; sprintf(name, "/tmp/%d", i);
        int file = creat(name, 0600); if (write(file, block, sizeof block)) { close(file); } }
    pause();' | send class/filler/eval.c
mkdir class/peeker class/lazy
cp "$ROOT/solutions/nim/world.c" class/peeker/
cp "$ROOT/solutions/nim/world.c" class/lazy/
{
    cat "$ROOT/solutions/nim/world_type.h"
    for path in __BASE_FILE__ '"/dev/stdin"' '"private/nim/01.c"'; do
        printf '#if __has_include(%s) && __has_include("support/step.h")\n#error seen\n#endif\n' "$path"
    done
} >class/peeker/world_type.h
echo '#include_next "nim/world_type.h"' >class/lazy/world_type.h

mkdir temporary
OUR_PASSWORD=1 TMPDIR=$SCRATCH/temporary run 0 tutor grade hw class --out out
for name in right reader writer offline forker; do
    same "$name,,8,13,0,8" "$(row $name)"
done
same "peeker,,5,13,5,0" "$(row peeker)"
same "lazy,,0,13,0,0" "$(row lazy)"
has "$(<out/feedback/filler.txt)" "limit of 128 MiB"
! grep -rq "OUR SECRET\|PRIVATE WORDS" out || fail "something private reached the results"
same "" "$(ls -A temporary)"

# The same code does see those things when it is let loose.
mkdir loose && mv class/reader class/right loose/
run 0 tutor grade hw loose --out out --no-sandbox
same "reader,,6,13,0,6" "$(row reader)"
