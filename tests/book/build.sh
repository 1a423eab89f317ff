#!/usr/bin/env bash
# The real book builds, and then has nothing more to do.
. "$ROOT/tests/support/script.sh"
"$ROOT/tools/setup" --check book >missing || skip "$(<missing)"

run 0 "$ROOT/book/build" --build "$BUILD"
same "$BUILD/book/index.html" "$OUT"
run 0 "$ROOT/book/build" --build "$BUILD"
lacks "$ERR" wove
