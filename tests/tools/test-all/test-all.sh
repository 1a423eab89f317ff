#!/usr/bin/env bash
# A failure in any phase must fail tools/test-all. Here every phase is a mock.
. "$ROOT/tests/support/script.sh"

mkdir tools bin .ci
cp "$ROOT/tools/test-all" tools/
cp "$ROOT/.ci/run" .ci/
for mock in tools/setup tools/lint bin/cmake bin/ctest; do
    cat >$mock <<'END'
#!/usr/bin/env bash
echo "ran ${0##*/} $*"
[[ "${0##*/} $*" != "$BROKEN"* ]]
END
    chmod +x $mock
done
export PATH=$PWD/bin:$PATH

BROKEN=nothing run 0 .ci/run
has "$OUT" "ran ctest --preset dev"
lacks "$OUT" FAILED

for broken in lint "cmake --build build/clang" "cmake --preset release" ctest; do
    BROKEN=$broken run 1 .ci/run
    has "$OUT" FAILED
    has "$OUT" "ran ctest"
done

# Tests of what could not be built would only try yesterday's programs.
for broken in setup "cmake --build --preset dev"; do
    BROKEN=$broken run 1 .ci/run
    lacks "$OUT" "ran ctest"
done
