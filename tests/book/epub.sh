#!/usr/bin/env bash
# The EPUB is valid, down to its links.
. "$ROOT/tests/support/script.sh"
[[ -f $BUILD/book/index.html ]] || skip "the book was not built"

run 0 "$ROOT/book/build" --build "$BUILD" --no-compile epub
lacks "$ERR" WARNING
epub=$OUT

"$ROOT/tools/setup" --check publish >missing || skip "$(<missing)"
run 0 java -XX:TieredStopAtLevel=1 -jar /usr/share/java/epubcheck.jar --failonwarnings "$epub"
has "$OUT" "No errors or warnings detected"
