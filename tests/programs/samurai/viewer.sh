#!/usr/bin/env bash
# viewer.sh REMARKS: makes some pages, and tries them in Chromium.
. "$ROOT/tests/support/script.sh"
[[ -d $ROOT/node_modules/playwright-core ]] || skip "it needs Node.js and its packages: tools/setup test"
CHROMIUM=${CHROMIUM:-$(command -v chromium chromium-browser google-chrome | head -n 1 || true)}
[[ -n $CHROMIUM ]] || skip "it needs Chromium: tools/setup test"

samurai play --teams lookahead,random,lookahead,lookahead --seed 3 --html game.html --save end.txt >/dev/null
samurai play --size 9x9 --turns 2 --seed 3 --lang ja --html japanese.html <<<"auto 2" >/dev/null
"$1" >remarks.html
CHROMIUM=$CHROMIUM node "$ROOT/tests/programs/samurai/viewer.mjs"
