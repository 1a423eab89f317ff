#!/usr/bin/env bash
# `tutor check` beside a bare compile and run of the same test; and `tutor list`.
. "$ROOT/tools/bench/library.sh"

# The values of every record of these kinds in the course's manifest, one a line.
records() {
    local IFS='|'
    awk -F'\t' -v kinds="^($*)\$" '$1 ~ kinds { print $2 }' "$BUILD/course.tsv"
}

mapfile -t compiler < <(records compiler compile-flag sanitizer-flag criterion-compile-flag)
compiler+=(-g -pipe "-I$ROOT/solutions" "-I$ROOT/tests" -DSTEP_SANITIZED)
[[ $(records finds-leaks) == yes ]] && compiler+=(-DSTEP_FINDS_LEAKS)
mapfile -t libraries < <(records link-flag criterion-link-flag)
mapfile -t launcher < <(records launcher)
test_count=$(grep -c '^Test(' "$ROOT/tests/01-nim/02-eval.c")

cp -R "$ROOT/steps" work
answer=work/01-nim/02-eval/eval.c
saves=0

# A right answer that nobody has seen before, so no recorded verdict can stand in.
save() {
    saves=$((saves + 1))
    { cat "$ROOT/solutions/nim/eval.c" && echo "/* $$ $saves */"; } >"$answer"
}

# The bare side gets the same head start as the checker: all is compiled beforehand,
# the test included, except the learner's file.
"${compiler[@]}" -O1 -c "$ROOT"/tests/{support/*.c,01-nim/02-eval.c} \
    "$ROOT"/solutions/{nim/{rules,world},common/{buffer,memory}}.c

prepare_bare() { save && rm -rf records && mkdir records; }
run_bare() {
    "${compiler[@]}" -O0 "$answer" ./*.o "${libraries[@]}" -o tests &&
        (cd records && LSAN_OPTIONS=leak_check_at_exit=0 "${launcher[@]}" ../tests)
}
check_bare() { [[ $(find records -name '*.passed' | wc -l) == "$test_count" ]]; }
side bare "cc and the test, by hand"

prepare_tutor() { save; }
run_tutor() { tutor check nim/02 --work work; }
check_tutor() { grep -q "$test_count of $test_count" "$1"; }
side tutor "tutor check nim/02"

compare tutor bare time at-most 1.3

# The launcher first makes sure that the tutor is up to date.
prepare_launcher() { save; }
run_launcher() { "$ROOT/tutor" check nim/02 --work work; }
check_launcher() { check_tutor "$1"; }
side launcher "./tutor check nim/02"

compare launcher bare time at-most 1.3

# A tenth of a second is about the longest wait that feels like none.
run_list() { "$ROOT/tutor" list --work work; }
check_list() { grep -q "nim/10" "$1"; }
side list "./tutor list"

measure list at-most 0.1
