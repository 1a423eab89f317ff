#!/usr/bin/env bash
# The benchmarks' frame. Its verdicts are tried with targets so far off that no
# machine's speed could change them.
. "$ROOT/tests/support/script.sh"

mkdir -p tools/bench/cases
cp "$ROOT"/tools/bench/{run,library.sh} tools/bench/
export LOG=$PWD/log

# write_case NAME LINE...
write_case() {
    cat >"tools/bench/cases/$1.sh" <<'END'
#!/usr/bin/env bash
# What it measures.
. "$ROOT/tools/bench/library.sh"
run_a() { echo -n a >>"$LOG" && sleep 0.01 && echo 42; }
run_b() { echo -n b >>"$LOG" && sleep 0.01 && echo 42; }
prepare_b() { echo -n p >>"$LOG"; }
check_a() { grep -q 42 "$1"; }
check_b() { grep -q 42 "$1"; }
side a "much work" 1000000000
side b "little work"
END
    printf '%s\n' "${@:2}" >>"tools/bench/cases/$1.sh"
}
bench() {
    tools/bench/run --build . --rounds=2 "$@"
}

write_case met "compare a b speed at-least 1000"
run 0 bench met
has "$OUT" "target at least 1000: met"
same apbapbapb "$(<log)"

write_case missed "compare b a time at-most 1.3" "measure b at-most 1000"
run 1 bench
has "$OUT" "target at most 1.3: MISSED"
has "$OUT" "target at most 1000: met"
has "$OUT" "== met =="

write_case wrong "run_b() { echo 41; }" "compare a b speed"
run 1 bench wrong
has "$ERR" "little work gave a wrong answer"
write_case broken "run_b() { echo 42 && return 3; }" "compare a b speed"
run 1 bench broken
has "$ERR" "little work exited with 3"
write_case unchecked "run_c() { true; }" "side c unchecked"
run 1 bench unchecked

write_case peer "peer other-game || true"
run 0 bench peer
has "$ERR" "needs --peer other-game=PATH"
run 0 bench peer --peer other-game=log
has "$OUT" "$PWD/log"

run 2 bench peer --peer other-game=absent
run 2 bench --rounds 0
run 2 bench absent
has "$ERR" "What it measures."
