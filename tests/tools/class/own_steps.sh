#!/usr/bin/env bash
# An instructor's own chapter, as the guide describes it; and grading after the course has moved on.
# shellcheck source=tests/tools/class/instructor.sh
. "$ROOT/tests/tools/class/instructor.sh"

export DATA_FIRST_SETUP=skip
run 0 tutor init course
cd course

send chapters/90-ours/CMakeLists.txt <<<'add_chapter(TITLE "Our own")'
send chapters/90-ours/README.md <<<'# Our own'
step=90-ours/01-leap
send chapters/$step/CMakeLists.txt <<<'add_step(TITLE "Leap years" FILES ours/leap.c POINTS 6)'
printf '# Leap years\n\n## Your turn\n\nWrite it.\n\n## Hints\n\n1. One.\n2. Two.\n3. Three.\n' |
    send chapters/$step/README.md
printf '#include "ours/leap.h"\nint main(void) { return leap(2023); }\n' | send chapters/$step/try.c
send solutions/ours/leap.h <<<'int leap(int year);'
leap() {
    printf '#include "ours/leap.h"\nint leap(int year) { return %s; }\n' "$1"
}
leap 'year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)' | send solutions/ours/leap.c
leap 0 | send steps/$step/leap.c
send tests/$step.c <<'END'
#include "ours/leap.h"
#include "support/step.h"
STEP_SUITE(leap);
Test(leap, most_years_are_not) { expect_int(0, leap(2023)); }
Test(leap, every_fourth_is) { expect_int(1, leap(2024)); }
Test(leap, every_four_hundredth_is) { expect_int(1, leap(2000)); }
END
run 0 ./tutor assign ours --out ../hw
cd ..
[[ -f hw/handout/lessons/ours-01.html && ! -e hw/handout/solutions/nim ]] ||
    fail "the handout is not just our step"

# The starter passes one test. That earns nothing, and failing it costs.
leap '0 * year' | send class/idle/leap.c
leap 'year == 2024' | send class/half/leap.c
leap 1 | send class/always/leap.c
leap 'year % 4 == 0' | send class/right/leap.c

# This course has never had the step, which is as far as a course can move on.
rm -r course
run 0 grade class --out out
same "always,,4,6,4
half,,3,6,3
idle,,0,6,0
right,,6,6,6" "$(tail -n +2 out/grades.csv)"
