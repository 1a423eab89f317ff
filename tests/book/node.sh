#!/usr/bin/env bash
# node.sh FILE.mjs: runs one of the tests that open the built book in Chromium.
. "$ROOT/tests/support/script.sh"
[[ -f $BUILD/book/index.html ]] || skip "the book was not built"
[[ -d $ROOT/node_modules/playwright-core ]] || skip "it needs Node.js and its packages: tools/setup test"
CHROMIUM=${CHROMIUM:-$(command -v chromium chromium-browser google-chrome | head -n 1 || true)}
[[ -n $CHROMIUM ]] || skip "it needs Chromium: tools/setup test"
[[ $1 != playgrounds.mjs || -f $BUILD/book/assets/playground/nim-game.js ]] ||
    skip "it needs the WebAssembly tools: tools/setup wasm"

CHROMIUM=$CHROMIUM node "$ROOT/tests/book/$1"
