#!/usr/bin/env bash
# `tutor check` on each chapter's slowest step, beside a bare compile and run; `tutor list`.
. "$ROOT/tools/bench/library.sh"

# CHECK_STEPS names others. To find the slowest afresh, CHECK_SURVEY=nim times each step
# whose id has that in it, and CHECK_SURVEY=/ times them all.
steps=${CHECK_STEPS:-nim/10 old-maid/05 dominion/06 samurai/05 gunbai/05}

# records KIND...: the values of such records in the course's manifest, one a line.
records() {
    local IFS='|'
    awk -F'\t' -v kinds="^($*)\$" '$1 ~ kinds { print $2 }' "$BUILD/course.tsv"
}

# of_step KIND [COLUMN]: the same, for $step alone.
of_step() {
    awk -F'\t' -v step="$step" -v kind="$1" -v column="${2:-2}" '
        $1 == "step" { inside = $2 == step }
        inside && $1 == kind { print $column }' "$BUILD/course.tsv"
}

mapfile -t compiler < <(records compiler compile-flag sanitizer-flag criterion-compile-flag)
compiler+=(-g -pipe "-I$ROOT/solutions" "-I$ROOT/tests" -DSTEP_SANITIZED)
[[ $(records finds-leaks) == yes ]] && compiler+=(-DSTEP_FINDS_LEAKS)
mapfile -t libraries < <(records link-flag criterion-link-flag)
mapfile -t launcher < <(records launcher)
cores=$(getconf _NPROCESSORS_ONLN)
cp -R "$ROOT/steps" work
saves=0

# A right answer that nobody has seen before, so no recorded verdict can stand in.
save() {
    local name path comment
    saves=$((saves + 1))
    while read -r name path; do
        [[ $name == *.gb ]] && comment="# $$ $saves" || comment="/* $$ $saves */"
        { cat "$ROOT/solutions/$name" && echo "$comment"; } >"work/$path"
    done < <(paste <(of_step file) <(of_step file 3))
}

prepare_tutor() { save; }
run_tutor() { tutor check "$step" --work work; }
check_tutor() { grep -q "$test_count of $test_count" "$1"; }

choose_step() {
    step=$1
    test_count=$(grep -c '^Test(' "$ROOT/$(of_step test)")
    side tutor "tutor check $step"
}

if [[ -n ${CHECK_SURVEY:-} ]]; then
    ROUNDS=1
    for id in $(records step | grep -v /all | grep -e "$CHECK_SURVEY"); do
        choose_step "$id"
        time_sides tutor
    done
    exit
fi

headers_of() { "${compiler[@]}" -MM "$@" | tr ' ' '\n' | grep '\.h$' | sort -u; }

# The book's files that the step links: its own, and those of the common headers.
book_sources() {
    local found before=''
    found=$({ of_step source && of_step test; } | sed "s|^|$ROOT/|" &&
        of_step file | sed -n "/\.c\$/s|^|$ROOT/solutions/|p" && ls "$ROOT"/tests/support/*.c)
    until [[ $found == "$before" ]]; do
        before=$found
        mapfile -t files <<<"$found"
        found=$(headers_of "${files[@]}" | sed -n '/solutions\/common\//s/h$/c/p' |
            cat - <(echo "$before") | sort -u |
            while read -r file; do [[ ! -f $file ]] || echo "$file"; done)
    done
    grep -v -F -f <(of_step file | sed 's|^|/solutions/|') <<<"$found"
}

# The bare side gets the checker's head start: all is compiled beforehand, the test too,
# except the learner's file and whatever includes the learner's type.
compile_beforehand() {
    local source object type
    type=$(of_step file | grep '\.h$') || type='no type'
    mapfile -t afresh < <(of_step file 3 | sed -n '/\.c$/s|^|work/|p')
    objects=()
    : >to-compile
    while read -r source; do
        object=${source#"$ROOT"/} && object=${object//\//-}.o
        if [[ $type == *.h && $(headers_of "$source") == *"$type"* ]]; then
            afresh+=("$source")
        else
            objects+=("$object")
            [[ -f $object ]] || printf '%s\0' "$source" "-o$object" >>to-compile
        fi
    done < <(book_sources)
    xargs -0 -r -n 2 -P "$cores" "${compiler[@]}" -O1 -c <to-compile
}

prepare_bare() { save && rm -rf records && mkdir records; }
run_bare() {
    "${compiler[@]}" -O0 "${afresh[@]}" "${objects[@]}" "${libraries[@]}" -o tests &&
        (cd records && LSAN_OPTIONS=leak_check_at_exit=0 STEP_FILES=$ROOT/solutions \
            STEP_SOLUTIONS=$ROOT/solutions "${launcher[@]}" ../tests)
}
check_bare() { [[ $(find records -name '*.passed' | wc -l) == "$test_count" ]]; }
side bare "cc and the test, by hand"

at_most_rounds 3
for id in $steps; do
    choose_step "$id"
    compile_beforehand
    compare tutor bare time at-most 1.3
    aim "1.1, and under a second"
done

# The launcher first makes sure that the tutor is up to date.
choose_step nim/02
compile_beforehand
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
