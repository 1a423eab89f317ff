#!/usr/bin/env bash
# An install is whole, can be moved, and needs nothing from the checkout.
. "$ROOT/tests/tools/install/library.sh"
"$ROOT/tools/setup" --check book programs >missing || skip "$(<missing)"
command -v man >/dev/null || skip "man is not installed"

(umask 077 && run 0 cmake --install "$BUILD" --prefix first)
prefix="$SCRATCH/置き場 two"
mv first "$prefix"
course=$prefix/share/data-first
same "" "$(find "$course" "$prefix/share/doc/data-first/html" ! -perm -o=r)"
[[ ! -e $course/build && ! -e $course/work && ! -e $course/.git ]] ||
    fail "more than the course was installed"
for page in index nim-02 manual-installing; do
    [[ -s $prefix/share/doc/data-first/html/$page.html ]] || fail "the book lacks $page"
done
same "" "$(grep -rlIF -e "$BUILD" -e "$ROOT/solutions" "$prefix")"

# The checkout is hidden, where this machine lets us do that.
alone=(env "PATH=$prefix/bin:$PATH" DATA_FIRST_SETUP=skip)
hide=(bwrap --dev-bind / / --tmpfs "$ROOT" --tmpfs "$BUILD")
if "${hide[@]}" true 2>/dev/null; then
    alone=("${hide[@]}" "${alone[@]}")
fi

export MANPATH=$prefix/share/man MANWIDTH=80
for program in tutor $(programs); do
    run 0 "${alone[@]}" "$prefix/bin/$program" --version
    same "$("$program" --version)" "$OUT"
    run 0 man "$program"
    has "$OUT" "$program - "
    # shellcheck disable=SC1090 # It is tools/package/completion.bash, installed.
    has "$(. "$prefix/share/bash-completion/completions/$program" && complete -p)" \
        "_data_first $program"
done

# What is shipped with a program is found by its name alone.
while read -r program command file; do
    name=${file##*/}
    run 0 "${alone[@]}" "$program" "$command" "${name%.*}"
    same "$(<"$ROOT/solutions/$program/$file")" "$OUT"
done <<'END'
dominion show strategies/smithy.txt
dominion show experiments/four-provinces.txt
gunbai sample bots/painter.gb
END
run 0 "${alone[@]}" dominion match smithy big-money --games 10 --seed 1
run 0 "${alone[@]}" gunbai match general runner painter wanderer --turns 4 --seed 1

# A man page for each page of the manual, with its examples run and its dashes plain.
same "$(find "$ROOT/book/manual" -name '*.md' ! -name '*.*.md' | wc -l)" \
    "$(find "$MANPATH" -type f | wc -l)"
run 0 man nim-game
has "$OUT" "--max-take K"
has "$OUT" "Take how many"

# Pandoc cannot itself start a program at such a path in the C locale, as under sudo.
ln -s "$BUILD" 組み立て
LC_ALL=C BOOK_ROOT=$ROOT BOOK_BUILD=$PWD/組み立て BOOK_OUT=$PWD/pages BOOK_PROCESS=$$ \
    run 0 env -C "$ROOT" pandoc --to plain --lua-filter tools/package/man.lua /dev/null
cmp {pages,"$MANPATH"}/man1/tutor.1

run 2 "${alone[@]}" tutor check
has "$ERR" "tutor init DIR"
run 0 "${alone[@]}" tutor init "私の course"
cd "私の course"
run 1 "${alone[@]}" ./tutor check nim/02
cp solutions/nim/eval.c work/01-nim/02-eval/
run 0 "${alone[@]}" ./tutor check nim/02
cd ..

# Installing again removes what an older release left, and never a learner's copy.
mkdir "$course/chapters/99-old"
run 0 cmake --install "$BUILD" --prefix "$prefix" --component course
[[ ! -e $course/chapters/99-old ]] || fail "an old chapter was left"
rm "$course/.installed"
run 1 cmake --install "$BUILD" --prefix "$prefix" --component course
has "$ERR" "somebody's"
