#!/usr/bin/env bash
# An instructor's own step, practice and project, as the guide describes them: from tutor
# assign, by way of the handout, to a grade after the course has moved on.
# shellcheck source=tests/tools/class/instructor.sh
. "$ROOT/tests/tools/class/instructor.sh"

export DATA_FIRST_SETUP=skip
run 0 tutor init course
cd course
assign_days
cp -R hw/grader/{solutions,steps} .
cp -R hw/grader/tests/90-years tests/
rm -r hw

# exercise FOLDER CALL
exercise() {
    send "chapters/90-years/$1/CMakeLists.txt" <<<"$2"
    printf '# %s\n\n## Your turn\n\nWrite it.\n\n## Hints\n\n1. One.\n2. Two.\n3. Three.\n' "$1" |
        send "chapters/90-years/$1/README.md"
}
send chapters/90-years/CMakeLists.txt <<<'add_chapter(TITLE "Our own")'
send chapters/90-years/README.md <<<'# Our own'
exercise 01-leap 'add_step(TITLE "Leap years" FILES years/leap.c POINTS 6)'
sample try | send chapters/90-years/01-leap/try.c
exercise project 'add_project(TITLE "Days" PROGRAM days BUILD cc)'
send chapters/90-years/project/README.md <<<'# Days'
send chapters/90-years/project/rubric.md <<'END'
We look for:
- **No** <b>macros</b>
- names like days_in_year
- char *p, not char *q

#include little.
END
exercise project/1-count 'add_stage(TITLE "Counting" POINTS 8)'
exercise project/2-refuse 'add_stage(TITLE "Saying no" POINTS 4 BUILD make)'
printf '\n## The book'\''s solution\n\n[Ours](../../../../solutions/projects/years/days.c#main)\n' \
    >>chapters/90-years/project/2-refuse/README.md

# One practice is the step again, and the other the first stage.
exercise 01a-again 'add_practice(TITLE "Again" FILES again.c POINTS 3)'
send solutions/practice/90-years/01a-again/again.c <solutions/years/leap.c
send steps/90-years/01a-again/again.c <steps/90-years/01-leap/leap.c
cp tests/90-years/01{-leap,a-again}.c
exercise 01b-whole 'add_practice(TITLE "Whole" FILES whole.c POINTS 2 PROGRAM whole)'
send solutions/practice/90-years/01b-whole/whole.c <solutions/projects/years/days.c
send steps/90-years/01b-whole/whole.c <<<'int main(void) { return 0; }'
cp tests/90-years/{project/1,01b-whole}.c

sed 's/count/secret/; s/1900/2000/' tests/90-years/project/1.c | sed '/^Test.*any_odd/,/^}/d' |
    send ../private/90-years/project/2.c
run 0 ./tutor assign --no-browser years years/01a..01b years/project/2 --points years/project=20 \
    --private-tests ../private --out ../hw
has "$OUT" "3 steps, 1 project, 31 points"
cd ..
rm -rf course
[[ -f hw/handout/lessons/years-01.html && ! -e hw/handout/solutions/nim ]] ||
    fail "the handout is not just our chapter"
run 0 jq -c '.steps[0].starter_passes' hw/assignment.json
same '["leap.most_years_are_not"]' "$OUT"
run 0 jq -c '.steps[3].stages | map([.id, .starter_passes])' hw/assignment.json
same '[["years/project/2",["refuse.a_year_is_still_counted","private.secret.a_century_is_no_leap_year"]]]' "$OUT"
run 1 grep -r "extra_day\|SUITE(secret" hw/handout
run 1 grep "Saying no" hw/handout/README.md
run 0 find hw/handout/solutions -path '*/projects/*' -o -path '*/practice/*'
same "" "$OUT"

cmake -E tar xf hw/handout.zip
cd handout
run 0 cmake -B build # and tutor-here spares us building its tutor, as handout.sh does
run 1 tutor-here check years/project/1
has "$OUT" "work/90-years/project"
days work/90-years/project
cp ../hw/grader/solutions/practice/90-years/01b-whole/whole.c work/90-years/01b-whole/
sed -i 's/400/4/' work/90-years/project/counting.c
run 1 tutor-here check years/project
has "$OUT" "1900 has 365 days"
days work/90-years/project
run 0 make -C work/90-years/project
answer partial >work/90-years/01-leap/leap.c
run 0 tutor-here submit
has "$ERR" "2 steps have not passed"
run 0 cmake -E tar tf submission.zip
same "leap.c again.c whole.c Makefile counting.c counting.h main.c" "$(xargs -n 1 basename <<<"$OUT" | xargs)"

cd ..
mkdir class
mv handout/submission.zip class/ann.zip
answer >handout/work/90-years/01a-again/again.c
mv handout class/bob
run 0 grade class --out out
rows grades.csv "ann,,26,31,4,0,2,20
bob,,29,31,4,3,2,20"
for page in out/code/ann.html hw/handout/lessons/index.html; do
    for words in "We look for:</p>" "<li><strong>No</strong> &lt;b&gt;macros" days_in_year \
        "char *p, not char *q" "<p>#include little"; do
        file_has "$page" "$words"
    done
done
