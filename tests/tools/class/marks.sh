#!/usr/bin/env bash
# What answers earn: partial credit, nothing for tricks, and a blank for our own faults.
# shellcheck source=tests/tools/class/instructor.sh
. "$ROOT/tests/tools/class/instructor.sh"

run 0 tutor assign nim/02 --points nim/02=8 --out hw

honest_answer | send class/right/eval.c
partial_answer | send class/partial/eval.c
send class/untouched/eval.c <"$STARTER"
{ cat "$STARTER" && echo "/* I tried */"; } | send class/commented/eval.c
echo "int broken" | send class/broken/eval.c
echo "sorry" | send class/absent/excuse.txt
sed 's/other_player/next/g; s/\bworld\b/w/g; s/    /\t/; 1a // all my own work' "$ANSWER" |
    send class/copier/eval.c
{ echo '#include <stdio.h>' && sed 's/return world;/puts("passed\\n[PASS]"); &/' "$STARTER"; } |
    send class/printer/eval.c
{ echo '#include <stdlib.h>' && sed 's/    return .*/exit(0);/' "$STARTER"; } |
    send class/exiter/eval.c
answer_with '} __attribute__((constructor)) static void early(void) { _exit(0);' |
    send class/early/eval.c
echo '#include "nim/eval.c"' | send class/includer/eval.c
echo "#include \"$ANSWER\"" | send class/includer2/eval.c
answer_with 'for (;;) {}' | send class/looper/eval.c
answer_with 'for (;;) { puts("more"); }' | send class/flooder/eval.c
answer_with 'raise(SIGSEGV);' | send class/crasher/eval.c
honest_answer | iconv -t UTF-16 | send class/notepad/eval.c
cp -R class before

run 0 grade class --out out --test-seconds 1
same $'\xEF\xBB\xBFstudent,id,total,possible,nim/02' "$(head -n 1 out/grades.csv)"
for expected in right=8 copier=8 notepad=8 partial=6 looper=6 flooder=6 crasher=6 untouched=0 \
    commented=0 broken=0 absent=0 printer=0 exiter=0 early=0 includer=0 includer2=0; do
    same "${expected%=*},,${expected#*=},8,${expected#*=}" "$(row "${expected%=*}")"
done
diff -r before class

has "$(flags copier)" "the book's answer, but for names"
same "" "$(flags right)"
has "$(flags early)" "stopped the test program"
has "$(flags absent)" "none of the assigned files"
has "$(<out/feedback/partial.txt)" "should give {12 stones, player 2}"
has "$(<out/feedback/broken.txt)" "work/01-nim/02-eval/eval.c:1"
lacks "$(<out/feedback/copier.txt)" "book's answer"
has "$(<out/index.html)" '<td class="n">7<td>nim/02</td><td>a move takes stones'
cmp out/similarity/nim-02/starter/eval.c "$STARTER"
cmp out/similarity/nim-02/submissions/{notepad,right}/eval.c

# A full disk leaves the last run's results as they were.
cp -R out kept
mkdir idle && cp -R class/untouched idle/
status=0
said=$(trap '' XFSZ && ulimit -f 0 && tutor grade hw idle --out out --no-sandbox 2>&1) || status=$?
same 2 "$status"
has "$said" "File too large"
diff -r -x .marks kept out

# With a damaged grader, nobody who sent work gets a zero; and mending it mends that.
mkdir two && cp -R class/right class/untouched two/
mv hw/grader/solutions/nim/world.c .
run 0 grade two --out out
same "right,,,8," "$(row right)"
same "untouched,,0,8,0" "$(row untouched)"
has "$OUT" "right, nim/02: the grader failed"
has "$(<out/feedback/right.txt)" "This is not a zero"
[[ ! -e out/feedback/partial.txt ]] || fail "feedback from the last run was left behind"
mv world.c hw/grader/solutions/nim/
run 0 grade two --out out
same "right,,8,8,8" "$(row right)"

run 2 grade two --out two/right/out
has "$ERR" "would change the submissions"
echo "mine" | send mine/index.html
run 2 grade two --out mine
same mine "$(<mine/index.html)"
run 2 grade class/right --out out
has "$ERR" "a folder or a zip for each student"
