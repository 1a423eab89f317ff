#!/usr/bin/env bash
# Rebuilding the book with nothing changed and with one lesson changed; a page's weight.
. "$ROOT/tools/bench/library.sh"
"$ROOT/tools/setup" book

# The lessons are edited in a copy. The programs, and what they printed, are shared.
"$ROOT/book/build" --build "$BUILD" >/dev/null 2>&1 || fail "book/build failed"
cp -R "$ROOT"/{book,chapters,solutions,steps,tests,tools} .
find "$ROOT" -mindepth 1 -maxdepth 1 ! -name .git -exec ln -s {} . \; 2>/dev/null
lesson=chapters/01-nim/02-eval/README.md

build() { book/build --build "$BUILD" --no-compile --out out 2>&1; }
woven() { sed -n 's/^wove //p' "$1"; }

started=$EPOCHREALTIME
build >first || fail "$(<first)"
judge "seconds for all $(woven first | wc -l) pages, runs remembered" "$(calculate "$EPOCHREALTIME - $started")"

run_nothing() { build; }
check_nothing() { [[ -z $(woven "$1") ]]; }
side nothing "nothing changed: no page woven"

prepare_one() { printf '\nOne more line.\n' >>"$lesson"; }
run_one() { build; }
check_one() { [[ $(woven "$1") == "$lesson" ]]; }
side one "one lesson changed: that page alone woven"

compare nothing one time

heaviest=0
for page in out/*-[0-9][0-9].html; do
    bytes=$(grep -o 'assets/[^"]*' "$page" | sed 's|^|out/|' | xargs cat "$page" | wc -c)
    ((bytes < heaviest)) || heaviest=$bytes
done
judge "kB in the heaviest lesson, with all it loads" "$(calculate "$heaviest / 1000")" at-most 150
