#!/usr/bin/env bash
# The course against franz-go's kfake, a broker that shares no code with Kafka or with this project. Only the cases in
# kfake/differences.yml may fail: any other is a fault of the tester until it is shown to be a difference from Kafka.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

need_command go golang-go
need_command jq jq
here=$root/tests/conformance/kfake
(cd "$here" && go build -o "$cache/kfake" .)

# A case runs only if the broker says that it has the case's settings. kfake has these already in effect, or obeys them.
settings=()
for line in group.{initial.rebalance.delay,consumer.assignment.interval,share.assignment.interval}.ms=0 \
  group.min.session.timeout.ms=50 group.consumer.min.heartbeat.interval.ms=50 \
  group.consumer.min.session.timeout.ms=200 group.share.min.record.lock.duration.ms=1000 message.max.bytes=2000000; do
  settings+=(-set "$line")
done

# run STAGE CASES: against a new kfake, since some requests make it panic.
run() {
  port=$(free_port)
  start_server "$cache/kfake" "${settings[@]}" "$port"
  "$bin/brokerlab" test "$scratch" --course "$root" --stage "$1" --case "$2" --bootstrap-server "127.0.0.1:$port" \
    --keep-going --reply-timeout 3 --json "$scratch/report.json" >>"$scratch/output" 2>&1 || true
  stop_server KILL 2>/dev/null || true
  [ -f "$scratch/report.json" ] || fail "$1 gave no report: $(tail -n 3 "$scratch/output")"
  jq -r '.stages[] | .slug as $stage | .cases[] | [.status, "\($stage)/\(.name)", .message] | @tsv' \
    "$scratch/report.json" >>"$scratch/verdicts"
  rm "$scratch/report.json"
}

for folder in "$root"/stages/*/; do
  stage=$(basename "$folder")
  if [ "$stage" = bad-requests ]; then
    while read -r name; do run "$stage" "$name"; done < <(sed -n 's/^  - name: //p' "$folder/cases.yml")
  else
    run "$stage" '*'
  fi
done

grep ^failed "$scratch/verdicts" | cut -f 2,3
cut -f 1 "$scratch/verdicts" | sort | uniq -c
grep ^failed "$scratch/verdicts" | cut -f 2 | sort >"$scratch/failed"
sed -n 's/^  - //p' "$here/differences.yml" | sort >"$scratch/listed"
# Some of kfake's mistakes depend on the names that are drawn, so a listed case may pass.
expect_equal "failures that are not listed" "" "$(comm -13 "$scratch/listed" "$scratch/failed")"
grep -q ^passed "$scratch/verdicts" || fail "no case passed"
