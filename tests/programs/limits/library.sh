# shellcheck shell=bash
# The folder starts with a sample of each kind of file.
# shellcheck source=tests/support/script.sh
. "$ROOT/tests/support/script.sh"

cp -R "$ROOT/tests/promises/samples/." .

# capped COMMAND...: with two seconds of the processor's time, and $MEBIBYTES of memory.
capped() (
    ulimit -c 0 -v $((${MEBIBYTES:-128} * 1024)) -t 2
    exec "$@"
)

# refused CAUSE COMMAND...: exits with 2, within those caps, and says why.
refused() {
    run 2 capped "${@:2}"
    has "$ERR" "$1"
    ((${#ERR} < 4000)) || fail "the message has ${#ERR} characters"
}

# repeat TEXT COUNT
repeat() {
    awk -v text="$1" -v count="$2" 'BEGIN { while (count-- > 0) printf "%s", text }'
}
