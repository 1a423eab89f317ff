#!/usr/bin/env bash
# gradescope.zip, in a mock of Gradescope's folders.
# shellcheck source=tests/tools/class/instructor.sh
. "$ROOT/tests/tools/class/instructor.sh"

[[ $(id -u) == 0 ]] || has_sandbox || skip "it takes root or bubblewrap to confine students"
export DATA_FIRST_SETUP=skip
run 0 tutor assign nim/00 nim/02 --out hw

chmod a+rx "$SCRATCH"
mkdir -p autograder/{source,submission,results}
(cd autograder/source && cmake -E tar xf ../../hw/gradescope.zip)
rm -r hw
cp autograder/source/run_autograder autograder/

# result FILTER: runs the autograder, and looks at what it left.
result() {
    rm -f autograder/results/results.json
    (cd autograder && ./run_autograder >/dev/null 2>&1) || fail "run_autograder failed"
    jq -c "$1" autograder/results/results.json
}

# Even if set-up never ran, the results are valid.
has "$(result '[.score, .output]')" '[0,"The autograder could not start'

run 0 autograder/source/setup.sh
has "$OUT" "The book's answer to nim/02 passes"
same '[0,[0,0,0]]' "$(result '[.score, [.tests[].score]]')"

cp "$ROOT/solutions/nim/rules.c" autograder/submission/
partial_answer | send autograder/submission/work/01-nim/02-eval/eval.c
same '[6.75,[["1",3,3,"passed","visible"],["2",3.75,5,"failed","visible"],[null,0,0,null,"hidden"]]]' \
    "$(result '[.score, [.tests[] | [.number, .score, .max_score, .status, .visibility]]]')"
has "$(jq -r '.tests[1].output' autograder/results/results.json)" "should give {12 stones"
has "$(jq -r '.tests[2].output' autograder/results/results.json)" "the book's answer"

# Run by hand, the grader writes through a link.
echo old >real.json
ln -s real.json link.json
run 0 autograder/source/build/tools/tutor-class gradescope autograder/source \
    --submission autograder/submission --results link.json
[[ -L link.json ]] || fail "the link was replaced, and not followed"
same 6.75 "$(jq .score real.json)"

# The student can neither read the source nor write the results.
answer_with "if (access(\"$SCRATCH/autograder/source/assignment.json\", R_OK) == 0 ||
    access(\"$SCRATCH/autograder/results\", X_OK) == 0) { abort(); }" |
    send autograder/submission/work/01-nim/02-eval/eval.c
same 8 "$(result .score)"

answer_with 'printf("\xff\x01\"\\"); abort();' | send autograder/submission/work/01-nim/02-eval/eval.c
same 6.75 "$(result .score)"

# When time runs out, what was finished stands.
answer_with 'pause();' | send autograder/submission/work/01-nim/02-eval/eval.c
has "$(GRADER_SECONDS=8 result '[.score, .output]')" '[3,"A step could not be graded'

echo "{" >autograder/source/assignment.json
has "$(result '[.score, .output]')" '[0,"The autograder failed'
