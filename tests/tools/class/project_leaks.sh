#!/usr/bin/env bash
# In a project, as in a step, right answers that leak earn a part of their share.
# shellcheck source=tests/tools/class/instructor.sh
. "$ROOT/tests/tools/class/instructor.sh"

assign_days
change_assignment 'del(.steps[0])'

# leaker NAME STATEMENTS: a right answer that begins with those.
leaker() {
    days "class/$1"
    sed -i "1i #include <stdlib.h>\nvoid *volatile lost;\n#define MISCHIEF $2" "class/$1/main.c"
}
LEAK='for (int i = 0; i < 9; i++) lost = malloc(8)'
leaker once "$LEAK"
leaker twice "$LEAK; lose_more()"
echo "void lose_more(void) { $LEAK; }" >>class/twice/main.c
sed -i '1i void lose_more(void);' class/twice/main.c
leaker julian "$LEAK"
sed -i 's/400/4/' class/julian/counting.c

run 0 grade class --out out
! grep -q "cannot find leaks" out/flags.csv || skip "leaks cannot be found here"

# Stage 2 has a free test, which earns nothing and still costs what it misses.
totals once=5.33 twice=3.47 julian=3.33
file_has out/feedback/once.txt "a century is no leap year (right, but it leaks in 1 place"
file_lacks out/feedback/julian.txt "a century is no leap year (right"
