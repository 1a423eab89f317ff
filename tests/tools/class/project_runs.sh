#!/usr/bin/env bash
# A test's runs share a sandbox, and a project's stages a build. No mark depends on that.
# shellcheck source=tests/tools/class/instructor.sh
. "$ROOT/tests/tools/class/instructor.sh"

has_sandbox || skip "bubblewrap cannot start here"
assign_days
change_assignment 'del(.steps[0])'

# many_runs FILE SUITE CASE: a file of one test, which runs that case six times.
many_runs() {
    send "hw/grader/$1" <<END
#include "support/project.h"
PROJECT_SUITE($2);
Test($2, many)
{
    for (int i = 0; i < 6; i++) {
        expect_case((Case){.seconds = 1, .arguments = $3});
    }
}
END
}

# student NAME: a right answer that begins by doing what answers/NAME does.
student() {
    days "class/$1"
    sample "$1" days-main >"class/$1/main.c"
}

many_runs tests/90-years/project/1.c count 'shown("%d", 2001 + i)'
student lingerer
student dawdler # whose runs are each within the limit, though their sum is not
days class/looper
sed -i '1i #define MISCHIEF while (argv[1][3] == 51)' class/looper/main.c # in 2003
days class/saver # whose file is no name of the sandbox's
sed -i '1i #define MISCHIEF if (fclose(fopen(".tmp", "wx")) != 0) return 9' class/saver/main.c
run 0 tutor grade hw class --out out
totals saver=12 lingerer=12 dawdler=12 looper=4
file_has out/feedback/looper.txt 2003

# What a program saw in a private test cannot be printed in a later, public one.
rm -r class out
many_runs tests/private/days.c secret '"31337"'
change_assignment '.steps[0].stages[0].private_tests = ["tests/private/days.c"]'
student hoarder
run 0 tutor grade hw class --out out
totals hoarder=8
file_has out/feedback/hoarder.txt "kept 2006"
lacks "$OUT" 31337
