#!/usr/bin/env bash
# Proves variants: the variant's own answer passes, the book's and another variant's do not,
# and its lessons weave. It tries a sample, or every option of the exercises that are named.
# shellcheck source=tests/support/script.sh
. "$ROOT/tests/support/script.sh"

command -v pandoc >/dev/null || skip "the lessons need pandoc: tools/setup lessons"

# field ID N: that field of the exercise's record.
field() {
    awk -F '\t' -v id="$1" -v n="$2" '$1 ~ /^(project|practice)$/ && $2 == id { print $n }' \
        "$BUILD/course.tsv"
}

# parts ID: a project's stages, or else the exercise itself.
parts() {
    awk -F '\t' -v id="$1" '$1 == "stage" && index($2, id "/") == 1 { print $2; found = 1 }
        END { if (!found) print id }' "$BUILD/course.tsv"
}

# nth_options ID N: arguments that take the Nth option of every choice, going round.
nth_options() {
    tutor-class vary "$1" |
        awk -v n="$2" '{ sub(/=.*/, "", $1); print "--choose=" $1 "=" $(3 + n % (NF - 2)) }'
}

# vary ID ARGUMENT...: makes course/ that variant. What was compiled or run there is kept.
vary() {
    mkdir -p objects book-cache
    rm -rf course
    run 0 tutor-class vary "$@" --out course
    ln -s "$PWD/objects" "$PWD/book-cache" course/build/
}

# take_answer ID COURSE WORK: lays out that course's answer as a learner's work.
take_answer() {
    local folder answer=$2/solutions/projects/${1%/*}
    folder=$(field "$1" 4)
    [[ $1 == */project ]] || answer=$2/solutions/practice/$folder
    rm -rf "$3"
    mkdir -p "$3/$folder"
    find "$answer" -maxdepth 1 -type f -exec cp {} "$3/$folder" \;
}

# fails ID WORK: it is built, and the tests find it wrong.
fails() {
    run 1 course/build/tools/check "$1" --work "$2"
    has "$OUT" " tests pass"
}

# The lessons of a handout, and then their answers. The mistakes there must fit, but their
# reports would each take a build, and are left out.
weaves() {
    local lesson lessons book=(course/book/build --build course/build --no-compile)
    mapfile -t lessons < <(find "course/chapters/$(field "$1" 4)" -name README.md)
    printf '#!/bin/sh\n' >course/build/tools/prove
    run 0 "${book[@]}" --out lessons handout "${lessons[@]}"
    for lesson in "${lessons[@]}"; do
        run 0 "${book[@]}" --answers text "$lesson"
    done
}

# prove_variant ID ARGUMENT...: other/ has the answer of another variant.
prove_variant() {
    local id=$1 part first
    first=$(parts "$id" | sed -n 1p)
    echo "$*"
    vary "$@"
    take_answer "$id" "$ROOT" published
    if [[ $id == */project ]]; then
        for part in $(parts "$id" | sed -n "$stages"); do
            run 0 course/build/tools/prove "$part" --verdict solution
            has "$OUT" "$part passed"
            lacks "$OUT" warning
            fails "$part" published
        done
    else
        run 0 course/build/tools/prove "$id"
        fails "$id" published
    fi
    fails "$first" other
    weaves "$id"
    take_answer "$id" course other
}

# prove_options ID N...: the variants that take those options of every choice.
prove_options() {
    local id=$1 n options
    mapfile -t options < <(nth_options "$id" $(($2 + 1)))
    vary "$id" "${options[@]}"
    take_answer "$id" course other
    for n in "${@:2}"; do
        mapfile -t options < <(nth_options "$id" "$n")
        prove_variant "$id" "${options[@]}"
    done
}

mapfile -t ids < <(cd "$ROOT/tests" && for script in */*.variants; do
    awk -F '\t' -v folder="${script%.variants}" \
        '$1 ~ /^(project|practice)$/ && $4 == folder { print $2 }' "$BUILD/course.tsv"
done)

if [[ -n ${1-}${DATA_FIRST_EVERYTHING-} ]]; then
    stages=p
    (($# == 0)) || ids=("$@")
    for id in "${ids[@]}"; do
        most=$(tutor-class vary "$id" | awk 'NF - 2 > most { most = NF - 2 } END { print most }')
        # shellcheck disable=SC2046 # One word for each number.
        prove_options "$id" $(seq 0 $((most - 1)))
    done
    exit
fi

# One project and one hunt. The scripts are the seed, so a change to one brings others up.
# shellcheck disable=SC2016 # For sed: the first stage and the last.
stages='1p;$p'
seed=$(cat "$ROOT"/tests/*/*.variants | cksum | cut -d ' ' -f 1)
mapfile -t projects < <(printf '%s\n' "${ids[@]}" | grep /project)
mapfile -t hunts < <(printf '%s\n' "${ids[@]}" | grep -v /project)
prove_options "${projects[seed % ${#projects[@]}]}" $((seed % 12))
prove_options "${hunts[seed % ${#hunts[@]}]}" $((seed % 12))
