#!/usr/bin/env bash
# Downloads as Canvas, Moodle and students make them, and the files that go back.
# shellcheck source=tests/tools/class/instructor.sh
. "$ROOT/tests/tools/class/instructor.sh"

run 0 tutor assign nim/02 --points nim/02=8 --title "Week 2" --out hw

honest_answer | send inner/work/01-nim/02-eval/eval.c
echo "edited" | send inner/tests/01-nim/02-eval.c
echo "fork" | send inner/__MACOSX/work/01-nim/02-eval/._eval.c
zip_of inner good.zip

# --- Canvas
mkdir canvas
cp good.zip canvas/doejane_101_9001_submission.zip
partial_answer >canvas/doejane_LATE_102_9002_eval-1.c
honest_answer >"canvas/山田太郎_103_9003_Eval.c.txt"
honest_answer >canvas/twice_104_9004_eval.c
partial_answer >"canvas/twice_104_9005_eval (1).c"
head -c 200 good.zip >canvas/cut_105_9006_submission.zip
echo "<p>my dog ate it" >canvas/typed_106_text.html
honest_answer >canvas/LATE_anon_x7Kq2_9007_eval.c
echo "litter" >canvas/.DS_Store
zip_of canvas canvas.zip
printf '\xEF\xBB\xBF' >roster.csv
printf '%s\r\n' 'Student;ID;SIS User ID;SIS Login ID;Section;Week 1 (7)' \
    '    Points Possible;;;;;5,00' 'Doe, Jane;101;S1;jd;A;4' 'Doe, Jane;102;S2;jd2;B;' \
    '山田 太郎;103;S3;yt;A;' 'Gone, <b>Gil</b>;107;S7;gg;A;' ';;;;;' >>roster.csv

run 0 grade canvas.zip --out out --roster roster.csv
same "anon_x7Kq2,x7Kq2,8,8,8
cut,105,,8,
doejane,101,8,8,8
doejane,102,6,8,6
twice,104,,8,
typed,106,0,8,0
山田太郎,103,8,8,8" "$(tail -n +2 out/grades.csv)"
same 'Student,ID,SIS User ID,SIS Login ID,Section,Week 2
Points Possible,,,,,8
anon_x7Kq2,x7Kq2,,,,8
cut,105,,,,
"Doe, Jane",101,S1,jd,A,8
"Doe, Jane",102,S2,jd2,B,6' "$(head -n 6 out/canvas.csv)"
has "$(flags twice)" "either could be eval.c"
has "$(flags cut)" "submission.zip is damaged"
has "$(flags doejane)" "102,late"
has "$(flags doejane)" "eval-1.c was taken as eval.c"
has "$(flags typed)" "is not on the roster"
has "$(<out/index.html)" "<li>Gone, &lt;b&gt;Gil&lt;/b&gt; 107</li></ul>"
[[ -f out/feedback/山田太郎-103.txt ]] || fail "a Japanese name was lost"

# Unzipped into a folder of its own, it is the same class.
cp out/grades.csv zipped.csv
mkdir wrapped && mv canvas wrapped/submissions
run 0 grade wrapped --out out
cmp zipped.csv out/grades.csv

head -c 600 canvas.zip >short.zip
run 2 grade short.zip --out out
has "$ERR" "cut short"

# --- Moodle, in German
honest_answer | send "moodle/Jörg Müller_51_assignsubmission_file/eval.c"
partial_answer | send "moodle/=1+1 <i>, Jr_52_assignsubmission_file_/eval.c"
cp good.zip "moodle/Participant_53_assignsubmission_file_mine.zip"
echo "hello" | send "moodle/Jörg Müller_51_assignsubmission_onlinetext/onlinetext.html"
zip_of moodle moodle.zip
printf '%s\r\n' 'ID;Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)' \
    'Teilnehmer/in51;Jörg Müller;Abgegeben;;100,00;-' 'Teilnehmer/in52;=1+1;Abgegeben;;100,00;-' \
    'Teilnehmer/in54;Nie Da;Keine Abgabe;;100,00;-' | iconv -t ISO-8859-1 >worksheet.csv
run 0 grade moodle.zip --out out --worksheet worksheet.csv
same 'ID,Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)
Teilnehmer/in51,Jörg Müller,Abgegeben,100,"100,00",-
Teilnehmer/in52,'\''=1+1,Abgegeben,75,"100,00",-
Teilnehmer/in54,Nie Da,Keine Abgabe,,"100,00",-' "$(<out/moodle.csv)"
has "$(<out/grades.csv)" "\"'=1+1 <i>, Jr\",52,6,8,6"
has "$(<out/index.html)" "=1+1 &lt;i&gt;, Jr"
has "$(<out/index.html)" "Nie Da 54"
has "$(flags Participant)" "is not on the worksheet"
has "$(<out/canvas.csv)" "Jörg Müller,,,,,8"
run 0 grade moodle.zip --out out
has "$(<out/moodle.csv)" "Participant 51,Jörg Müller,8,-"
run 2 grade moodle.zip --out out --worksheet roster.csv
has "$ERR" "not Moodle's grading worksheet"
printf '%s\n' 'Identifier,Full name,Maximum Grade,Grade' 'Participant 51,Jörg,100.00,' >moved.csv
run 0 grade moodle.zip --out out --worksheet moved.csv
has "$(<out/moodle.csv)" "Participant 51,Jörg,100.00,100"
printf '%s\n' 'Identifier,Full name,Grade,Maximum Grade,Online text,Feedback comments' \
    'Participant 51,Jörg,,100.00,=1+1,"- good, but late"' >commented.csv
run 0 grade moodle.zip --out out --worksheet commented.csv
has "$(<out/moodle.csv)" "100,100.00,'=1+1,\"- good, but late\""
sed 's/100.00/#VALUE!/' moved.csv >spoilt.csv
run 2 grade moodle.zip --out out --worksheet spoilt.csv
has "$ERR" 'the Maximum Grade of participant 51 is "#VALUE!"'
truncate -s 17M large.csv
run 2 grade moodle.zip --out out --roster large.csv
has "$ERR" "limit of 16 MiB"

# --- A folder or a zip each, with all that can be wrong with one
mkdir -p plain/link deep1 deep2 many big
ln -s "$ANSWER" plain/link/eval.c
cp good.zip deep1/ && zip_of deep1 plain/two_deep.zip
cp plain/two_deep.zip deep2/ && zip_of deep2 plain/three_deep.zip
honest_answer >many/eval.c && (cd many && seq 5001 | xargs touch) && zip_of many plain/many.zip
honest_answer >big/eval.c && head -c 60000000 /dev/zero >big/film && zip_of big plain/big.zip
{ honest_answer && head -c 2000000 /dev/zero | tr '\0' ' '; } | send plain/long/eval.c
honest_answer | send dots/XX/eval.c && zip_of dots dots.zip
LC_ALL=C sed 's|XX/|../|g' dots.zip >plain/dots.zip
echo "a note to myself" >plain/notes.txt
run 0 grade plain --out out
same "big,,,8,
dots,,,8,
link,,,8,
long,,0,8,0
many,,,8,
three_deep,,,8,
two_deep,,8,8,8" "$(tail -n +2 out/grades.csv)"
has "$(flags big)" "limit of 50 MiB"
has "$(flags dots)" "has .. in its name"
has "$(flags link)" "is a link"
has "$(flags three_deep)" "more than two deep"
has "$(<out/feedback/long.txt)" "limit of 1 MiB"
has "$(<out/index.html)" "<li>notes.txt</li>"

# A file with the wrong name is not graded, and both people are told.
honest_answer | send misnamed/numbered/02-eval.c
honest_answer | send misnamed/other/homework.c
honest_answer | send misnamed/beside/my_eval.c
send misnamed/beside/eval.c <"$STARTER"
cp -R hw/handout misnamed/idle
cmake -S misnamed/idle -B misnamed/idle/build >/dev/null
run 0 grade misnamed --out out
same "numbered,,0,8,0" "$(row numbered)"
has "$(flags numbered)" "02-eval.c may be meant as eval.c"
has "$(flags other)" "homework.c may be meant as eval.c"
has "$(flags beside)" "my_eval.c may be meant as eval.c"
has "$(<out/feedback/numbered.txt)" "02-eval.c was not graded"
lacks "$(flags idle)" "may be meant"

# Names in Shift_JIS, where the second byte of 表 is a backslash; and one entry of the
# download itself whose bytes are spoilt.
for name in AAAA broken last; do
    honest_answer | send windows/$name/eval.c
done
zip_of windows windows.zip
LC_ALL=C sed 's|AAAA|\x95\x5c\x93\x63|g' windows.zip >spoilt.zip
at=$(LC_ALL=C grep -abo broken/eval.c spoilt.zip | head -n 1 | cut -d : -f 1)
printf 'spoilt spoilt spoilt' | dd of=spoilt.zip bs=1 seek=$((at + 70)) conv=notrunc 2>/dev/null
run 0 grade spoilt.zip --out out
same "broken,,,8,
last,,8,8,8
表田,,8,8,8" "$(tail -n +2 out/grades.csv)"
