# shellcheck shell=bash
# A learner at step nim/02, for the checker's tests.
# shellcheck source=tests/support/script.sh
. "$ROOT/tests/support/script.sh"

SOLUTION=$ROOT/solutions/nim/eval.c
FILE='my 作業/01-nim/02-eval/eval.c'
mkdir -p "${FILE%/*}"

# verdict STATUS [OPTION...]: checks FILE.
verdict() { run "$1" check nim/02 --work 'my 作業' "${@:2}"; }

# before_going CODE: the solution, with CODE as the first thing in world_go, on line 13.
before_going() {
    {
        printf '#include <%s.h>\n' stdio stdlib unistd
        sed -n '1,/^World world_go/p' "$SOLUTION"
        printf '{\n    %s\n' "$1"
        sed '1,/^World world_go/d' "$SOLUTION" | tail -n +2
    } >"$FILE"
}
