#!/usr/bin/env bash
# tools/setup, on a table of imaginary packages. Its PATH holds only mocks and a few
# plain tools, so it can reach no real package manager.
. "$ROOT/tests/support/script.sh"

run 0 "$ROOT/tools/setup" --help
has "$OUT" "course"
awk -F'|' '/^[^#]/ && NF != 4 { print "bad line: " $0; bad = 1 } END { exit bad }' \
    "$ROOT/tools/packages.txt"

mkdir -p project/tools bin include
cp "$ROOT/tools/setup" project/tools/
cat >project/tools/packages.txt <<'END'
# A comment | with | the | bars
small big | hammer mallet | hammer | a hammer
big | <nail/nail.h> | nail-new/nail-old | nails
other | hammer | hammer | a hammer
script | node_modules | | the JavaScript tools
END
for tool in bash env grep cat ln mkdir touch; do
    ln -s "$(type -P "$tool")" bin/
done
export STATE=$PWD CPATH=$PWD/include

# mock NAME makes a command of the script on standard input.
mock() {
    { echo "#!$BASH" && cat; } >"bin/$1"
    chmod +x "bin/$1"
}
mock id <<'END'
echo "${USER_ID:-0}"
END
mock sudo <<'END'
[[ $1 == -n ]] && exit "${NEEDS_PASSWORD:-0}"
echo -n "sudo " >>"$STATE/log"
exec "$@"
END
mock apt-cache <<'END'
[[ -e $STATE/lists && $2 != nail-new ]] && echo "  Candidate: 1.0"
END
mock apt-get <<'END'
shift 3
echo "$*" >>"$STATE/log"
echo "apt's chatter"
[[ $1 == update ]] && echo fresh >"$STATE/lists" && exit
[[ $(<"$STATE/lists") == fresh && -z ${OFFLINE:-} ]] || exit 100
[[ $* == *hammer* ]] && ln -s env "$STATE/bin/hammer"
[[ $* == *nail-old* ]] && mkdir "$CPATH/nail" && touch "$CPATH/nail/nail.h"
exit 0
END
mock node <<'END'
echo "v${NODE:-18}.19.0"
END
mock npm <<'END'
echo "npm $1" >>"$STATE/log"
mkdir -p node_modules && touch node_modules/.package-lock.json
END

start_over() {
    rm -rf bin/hammer include/nail
    echo fresh >lists
    : >log
}
setup() {
    PATH=$STATE/bin project/tools/setup "$@" </dev/null
}
install="install -y --no-install-recommends"

start_over
run 2 setup
run 2 setup smal
has "$ERR" 'no group "smal"; the groups are: small big other script'
run 2 setup --chek small

# Looking changes nothing, and names the command that mends it.
USER_ID=1000 run 1 setup --check big other
same "Missing:
  a hammer
  nails
To install, run:
  sudo apt-get update && sudo apt-get install --no-install-recommends hammer nail-old" "$OUT"
DATA_FIRST_SETUP=skip run 0 setup big
same "" "$(<log)"

# It installs what the group needs and no more, on standard error, and only once.
run 0 setup small
same "" "$OUT"
has "$ERR" "a hammer"
run 0 setup small other
same "" "$OUT$ERR"
same "$install hammer" "$(<log)"
run 1 setup --list big
has "$OUT" $'Installed:\n  a hammer\nMissing:\n  nails'

# With nothing missing it needs no other program at all.
mkdir bare && ln -s "$BASH" bare/mallet
PATH=$STATE/bare run 0 "$BASH" project/tools/setup small

# Lists of packages that are absent, and that are old.
start_over && rm lists
run 0 setup big
same $'update\n'"$install hammer nail-old" "$(<log)"
start_over && echo old >lists
run 0 setup small
same "$install hammer"$'\nupdate\n'"$install hammer" "$(<log)"
start_over
OFFLINE=yes run 1 setup small
has "$ERR" $'Still missing:\n  a hammer\nTo install, run:\n  apt-get update'

# Not root: it uses sudo, but never waits for a password that nobody can type.
start_over
USER_ID=1000 NEEDS_PASSWORD=1 run 1 setup small
has "$ERR" "sudo apt-get install"
same "" "$(<log)"
USER_ID=1000 run 0 setup small
same "sudo $install hammer" "$(<log)"

# The JavaScript tools follow their lock file, where Node.js is new enough for them.
start_over
NODE=12 run 0 setup script
touch -d yesterday project/package-lock.json
run 0 setup script
run 0 setup script
same "npm ci" "$(<log)"
touch -d "last week" project/node_modules/.package-lock.json
run 1 setup --check script
has "$OUT" "npm ci"

# On a terminal it asks first.
if command -v script >/dev/null; then
    on_terminal() {
        SHELL=$BASH script -qec "PATH=\$STATE/bin project/tools/setup $*" /dev/null
    }
    start_over
    run 1 on_terminal small <<<n
    has "$OUT" "Install now?"
    same "" "$(<log)"
    run 0 on_terminal small <<<""
    run 0 on_terminal --yes big </dev/null
    lacks "$OUT" "Install now?"
fi

start_over && rm bin/sudo
USER_ID=1000 run 1 setup small
has "$ERR" "To install, run:"
rm bin/apt-get
run 1 setup small
has "$ERR" "This system has no apt-get"
same "" "$(<log)"
