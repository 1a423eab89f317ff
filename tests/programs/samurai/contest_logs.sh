#!/usr/bin/env bash
# Logs made by the organiser's own engine. They are not ours to ship: put any number of
# them, gzipped, in the folder $SAMURAI_LOGS.
. "$ROOT/tests/support/script.sh"

folder=${SAMURAI_LOGS:-$ROOT/../shared/data/samurai}
logs=("$folder"/*.samuraiLog.gz)
[[ -f ${logs[0]} ]] || skip "there are no logs of the organiser's engine in $folder"

for log in "${logs[@]}"; do
    gzip -dc "$log" >whole.log
    grep -v '// Commands' whole.log >no-commands.log
    grep -v '// Random start' no-commands.log >plain.log
    run 0 samurai verify whole.log no-commands.log plain.log
    same 3 "$(grep -c agrees <<<"$OUT")"
done
