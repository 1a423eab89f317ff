#!/usr/bin/env bash
# The source archive is the project and nothing else, and works without git.
. "$ROOT/tests/tools/install/library.sh"

pack CPackSourceConfig.cmake
tar -xzf data-first-*.tar.gz
mv data-first-*/ archive
for private in build work node_modules .git .installed; do
    [[ ! -e archive/$private ]] || fail "the archive holds $private"
done
if git -C "$ROOT" ls-files -z >tracked 2>/dev/null; then
    while IFS= read -r -d '' file; do
        [[ ! -e $ROOT/$file || -e archive/$file ]] || fail "the archive lacks $file"
        [[ ! -x $ROOT/$file || -x archive/$file ]] || fail "$file cannot be run"
    done <tracked
fi

run 0 archive/tutor init from-archive
diff -r archive/chapters from-archive/chapters

# A clone gives the same course.
command -v git >/dev/null || skip "git is not installed"
export GIT_CONFIG_GLOBAL=/dev/null
cp -R archive origin
git -C origin init -q
git -C origin add .
git -C origin -c user.name=test -c user.email=test commit -qm test
git clone -q "file://$SCRATCH/origin" clone
run 0 clone/tutor init from-clone
diff -r from-archive/steps from-clone/steps
[[ ! -e from-clone/.git ]] || fail "the copy has the clone's history"

# A stray file beside the project is not shipped. Without its tools the book is left out
# of an install, with a word, and a .deb is refused.
echo secret >clone/notes.txt
echo 'book | no-such-tool | no-such-package | a tool that nobody has' >>clone/tools/packages.txt
run 0 cmake -S clone -B clone/build
run 0 cmake --install clone/build --prefix prefix --component course
[[ -e prefix/share/data-first/LICENSE && ! -e prefix/share/data-first/notes.txt ]] ||
    fail "the installed course is not the tracked one"
DATA_FIRST_SETUP='' run 0 cmake --install clone/build --prefix prefix --component book
has "$ERR" "left out"
run 1 cmake "-DCPACK_DATA_FIRST_SETTINGS=$SCRATCH/clone/build/package/Settings.cmake" \
    -DCPACK_INSTALL_CMAKE_PROJECTS=DataFirst "-DCPACK_TEMPORARY_DIRECTORY=$SCRATCH/prefix" \
    -P clone/tools/package/Finish.cmake
has "$ERR" "incomplete"
