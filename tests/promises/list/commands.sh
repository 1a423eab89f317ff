#!/usr/bin/env bash
# Each command and flag that --help names, with the words that a flag chooses among.
# shellcheck source=tests/support/script.sh
. "$ROOT/tests/support/script.sh"

# terms SECTION HELP: its first column, such as "match" or "--lang en|ja".
terms() {
    sed -n "/^$1/,/^\$/ { /^  [^ ]/ { s/^  //; s/  .*//; p; }; }" <<<"$2"
}

# describe PROGRAM [SUBCOMMAND]
describe() {
    local help name value choice place=0
    help=$("$@" --help)
    echo "$*"
    while read -r name value; do
        if [[ $name != -* ]]; then
            echo "$* takes argument $((++place))"
        else
            echo "$* $name${value:+ VALUE}"
        fi
        if [[ $value =~ ^[a-z0-9-]+(\|[a-z0-9-]+)+$ ]]; then
            for choice in ${value//|/ }; do
                echo "$* $name $choice"
            done
        fi
    done < <(terms Options "$help")
    for name in $(terms Commands "$help"); do
        describe "$@" "$name"
    done
}

export DATA_FIRST_SETUP=skip
for program in tutor $(awk '$1 == "program" { print $2 }' "$BUILD/course.tsv"); do
    describe "$program"
done
