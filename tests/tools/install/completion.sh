#!/usr/bin/env bash
# Completion follows each program's --help.
. "$ROOT/tests/tools/install/library.sh"
. "$ROOT/tools/package/completion.bash"

# offers WORD...: what Tab offers for the last word.
offers() {
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
    _data_first "$1" "${!#}"
    echo "${COMPREPLY[*]}"
}

same "--stones --seed" "$(offers nim-game --s)"
same "en ja" "$(offers nim-game --lang '')"
same "ja" "$(offers nim-game --lang = j)"
same "" "$(offers nim-game --stones '')"
same "list lesson" "$(offers tutor l)"
same "check" "$(offers tutor --work mine ch)"
same "--json" "$(offers tutor list --j)"
same "" "$(offers tutor play nim -- --)"
same "" "$(offers no-such-program '')"

for program in $(programs); do
    has "$(offers "$program" --)" "--help"
    for command in $(offers "$program" ''); do
        run 0 "$program" "$command" --help
        has "$(offers "$program" "$command" --)" "--help"
    done
done

# A course that has not been built offers nothing, and its launcher is not started.
mkdir -p course/tools/tutor course/build/tools
printf '#!/bin/sh\ntouch started\n' >course/tutor
chmod +x course/tutor
same "" "$(offers course/tutor '')"
ln -s "$BUILD/tools/tutor" course/build/tools/
ln -s "$BUILD/course.tsv" course/build/
same "nim/10" "$(offers course/tutor check nim/10)"
has "$(offers course/tutor hint nim/)" "nim/02 nim/03"
same "nim" "$(offers course/tutor play ni)"
[[ ! -e started ]] || fail "Tab started the launcher"

# An installed tutor has one command.
same "init" "$(offers "$ROOT/tools/tutor/init" '')"
