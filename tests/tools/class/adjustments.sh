#!/usr/bin/env bash
# Marks by hand last through a late file, an appeal and a regrade, and show everywhere.
# shellcheck source=tests/tools/class/instructor.sh
. "$ROOT/tests/tools/class/instructor.sh"

assign_years
mkdir class
answer >class/ann_1_91_leap.c
answer partial >class/bob_2_92_leap.c
answer | iconv -t UTF-16 >class/cy_3_93_leap.c
printf '%s\n' 'Student,ID,Section,Week 2 (71)' 'Points Possible,,,12' \
    Ann,1,A, Bob,2,A, Cy,3,A, Di,4,A, Ed,5,A, >export.csv
run 0 grade class --out out --roster export.csv
totals ann=6 bob=4 cy=blank
mkdir hw/handout
run 2 grade class --out hw/handout/marks --force
has "$ERR" "which students see"
[[ ! -e hw/handout/marks ]] || fail "marks were written into the handout"

printf '%s\n' '1,total,,-25%,=<b>A day late</b>' $'2,years/01,5,,"Appeal upheld.\nWell\e[2J argued."' \
    'Cy,years/01,3,,' '5,total,2,,Shown on paper' \
    '4,total,,,Has until Friday' '4,total,,-10%,Late' >>out/adjustments.csv
cp out/adjustments.csv written.csv
run 0 grade --out out --roster export.csv
has "$OUT" "checked in this run: 0."
lacks "$OUT" "Left blank"
has "$ERR" "adjustments.csv:8: this row waits" # and Di, who sent nothing, gets no zero
ADJUSTED="ann,1,4.5,6,6
bob,2,5,6,5
cy,3,3,6,3
Ed,5,2,6,0"
rows grades.csv "$ADJUSTED"
rows canvas.csv "Points Possible,,,,,12
Ann,1,,,A,9
Bob,2,,,A,10
Cy,3,,,A,6
Ed,5,,,A,4"
file_has out/feedback/bob-2.txt 'From the tests: 4
  From your instructor: set to 5
    Appeal upheld.
    Well\x1B[2J argued.'
file_lacks out/feedback/cy-3.txt "waits for your instructor"
for page in index.html code/ann-1.html; do
    file_has out/$page "=&lt;b&gt;A day late"
done
run 1 grep -rl $'\e' out --exclude-dir .marks --exclude adjustments.csv --exclude '*.zip'

# Bob sends a better file. Then the first download is graded again, as a habit.
answer >bob_LATE_2_94_leap-1.c
run 0 grade bob_LATE_2_94_leap-1.c --out out
run 0 grade class --out out
has "$OUT" "later ones: 1 submission."
has "$OUT" "checked in this run: 0."
rows grades.csv "$ADJUSTED"
flagged bob "the tests gave 4 when you adjusted it, and now give 6"

# The assignment is mended, and everyone is graded again on their latest files.
echo "/* corrected */" >>hw/grader/tests/90-years/01-leap.c
run 0 grade --out out
has "$OUT" "checked in this run: 2."
rows grades.csv "$ADJUSTED"
cmp written.csv out/adjustments.csv

# refused ROW TEXT: by its line, and with nothing changed.
cp -R out before
refused() {
    printf '%s\n' id,step,mark,change,comment '' 1,years/01,1,, "$1" >bad.csv
    run 2 grade class --out out --adjust bad.csv
    has "$ERR" "bad.csv:4: "
    has "$ERR" "$2"
    diff -r before out
}
refused 9,total,1,, 'no student "9"'
refused 2,years/02,1,, 'did you mean "years/01"'
refused 2,years/01,6.5,, "from 0 to 6, not 6.5"
refused 2,years/01,-1,, "from 0 to 6, not -1"
refused 2,total,,-7, "from -6 to 6"
refused 2,total,four,, '"four" is not a number'
refused 2,total,4,5, "both a mark"
refused '2,total,,-1,late, again' '"again" is under no heading'
refused Ann,years/01,2,, "already adjusted in bad.csv:3"

# One run names every row that is wrong, up to twenty.
refused $'9,total,1,,\n2,years/01,7,,\n2,total,1,,\n2,years/02,1,,' "3 rows cannot be applied"
same "4 5 7" "$(grep ^bad.csv <<<"$ERR" | cut -d : -f 2 | xargs)"
refused "$(seq -f '%g,total,1,,' 101 200)" "100 rows cannot be applied"
same 20 "$(grep -c "no student" <<<"$ERR")"

# As Excel saves it. The file is remembered.
printf '%s\r\n' 'ID;Step;Mark;Change;Comment' '002;years/01;2,5;;Très bien, mais…' '2;Total;;-0,25;' ';;;;' |
    iconv -t WINDOWS-1252 >excel.csv
run 2 grade --out out --adjust excel.csv
has "$ERR" "excel.csv:2: this is not UTF-8"
has "$ERR" "--encoding"
run 0 grade --out out --adjust excel.csv --encoding WINDOWS-1252
totals ann=6 bob=2.25
run 2 grade --out out
has "$ERR" "say which to apply"
rm out/adjustments.csv
{ printf '\xEF\xBB\xBF' && iconv -f WINDOWS-1252 excel.csv; } >utf8.csv
mv utf8.csv excel.csv
run 0 grade --out out
totals bob=2.25
file_has out/feedback/bob-2.txt "Très bien, mais…"
has "$OUT" "From the parts below: 2.5"

# A mark typed into grades.csv lasts too, until its row is deleted.
sed -i 's/^cy,3,,6,/cy,3,,6,4/' out/grades.csv
run 0 grade --out out
has "$ERR" "Kept 1 mark"
run 0 grade class --out out
totals cy=4
sed -i 's/^cy,3,4,6,4/cy,3,5,6,5/' out/grades.csv
run 0 grade --out out
rows typed.csv "3,years/01,5,,"
rm out/typed.csv
run 0 grade --out out
totals cy=blank
sed -i 's/^bob,2,2.25/bob,2,6/' out/grades.csv
run 2 grade --out out
has "$ERR" "grades.csv:3: 2's total is already adjusted"

# Another assignment takes none of this one's.
echo "1,total,1,," >>out/adjustments.csv
change_assignment '.title = "Week 3"'
starter >ann_1_95_leap.c
run 0 grade ann_1_95_leap.c --out out --force
totals ann=0
grep -q "1,total,1" out/kept-*/adjustments.csv
