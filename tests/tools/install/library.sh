# shellcheck shell=bash
# What the tests of installing share.
. "$ROOT/tests/support/script.sh"

programs() {
    awk -F '\t' '$1 == "program" { print $2 }' "$BUILD/course.tsv"
}

# pack CONFIG: runs CPack into this folder. With Make it would first build the project,
# while other tests are using it, unless it is told that the generator is Ninja.
pack() {
    run 0 cpack --config "$BUILD/$1" -B "$PWD" -D CPACK_CMAKE_GENERATOR=Ninja
}
