#!/usr/bin/env bash
# A project has one column, of which each stage earns its share, however it was sent.
# shellcheck source=tests/tools/class/instructor.sh
. "$ROOT/tests/tools/class/instructor.sh"

assign_days
PLACE=work/90-years/project

days right/$PLACE
answer | send right/work/90-years/01-leap/leap.c
mkdir class
zip_of right class/right_1_91_submission.zip

days "zipped/My days"
echo "binary" >"zipped/My days/days"
zip_of zipped class/zipped_2_92_mine.zip

# Canvas has had these names before.
days loose
cp loose/main.c class/renamed_3_93_main-1.c
cp loose/counting.c class/renamed_3_94_counting.c
cp loose/counting.h class/renamed_3_95_counting-3f2b8c1e-9d4a-4e6f-b7a0-5c1d2e3f4a5b.h
cp loose/Makefile class/renamed_3_96_Makefile-2
answer >class/renamed_3_97_leap.c

for name in main.c counting.c counting.h; do
    cp loose/$name class/flat_4_98_$name
done
sed 's|^#include "|&../include/|' loose/main.c >class/flat_4_98_main.c

cp -R loose class/nomake
rm class/nomake/Makefile
cp -R loose class/julian
sed -i 's/400/4/' class/julian/counting.c
cp -R loose class/broken
echo "oops" >>class/broken/counting.c
cp -R hw/grader/solutions/projects/years class/copier
rm -r class/copier/history
cp -R class/copier class/early
cp hw/grader/solutions/projects/years/history/1/days.c class/early
answer | send class/absent/leap.c

run 0 grade class --out out
run 0 head -n 1 out/grades.csv
has "$OUT" "possible,years/01,years/project"
rows grades.csv "absent,,6,18,6,0
broken,,0,18,0,0
copier,,12,18,0,12
early,,8,18,0,8
flat,4,,18,0,
julian,,8,18,0,8
nomake,,8,18,0,8
renamed,3,18,18,6,12
right,1,18,18,6,12
zipped,2,12,18,0,12"
flagged flat 'main.c has ""../include/counting.h""'
flagged copier "years/project: the book's answer"
flagged renamed "Makefile-2 was taken as Makefile"
unflagged right
file_has out/feedback/julian.txt "years/project/1, Counting: 4 of 8 points"
has "$OUT" "1900"
file_has out/feedback/nomake.txt "Makefile"
file_has out/feedback/absent.txt "Expected: the folder $PLACE"
file_has out/index.html "<td>years/project/1</td><td>a century is no leap year"
has "$OUT" "<td>years/project/2 Saying no</td>"
lacks "$OUT" ">0.5<" # students
same "Makefile counting.c counting.h main.c" \
    "$(grep -o '<h3>90-years/project/[^<]*' out/code/renamed-3.html | sed 's|.*/||' | xargs)"
cmp loose/counting.h out/similarity/years-project/submissions/renamed-3/counting.h

# A late step leaves the project as it was, and a late project replaces all of the old.
answer >zipped_LATE_2_99_leap.c
run 0 grade zipped_LATE_2_99_leap.c --out out
totals zipped=18
flagged zipped "years/project is from an earlier submission"
cp class/early/days.c right_LATE_1_99_days.c
run 0 grade right_LATE_1_99_days.c --out out
totals right=14 zipped=18

change_assignment '.steps[1].points = 10 | .steps[1].stages[1].share = 4'
run 0 grade right_LATE_1_99_days.c --out out
has "$OUT" "checked in this run: 0"
totals copier=10 early=3.33 julian=8.34

# Other stages of the project are another assignment, whatever its title.
change_assignment 'del(.steps[1].stages[0])'
run 2 grade class --out out
has "$ERR" "another assignment"
change_assignment '.steps[1].stages[0].share = 0'
run 2 grade class --out out2
has "$ERR" "years/project needs a stage with a share"
