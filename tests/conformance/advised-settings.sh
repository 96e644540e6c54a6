#!/usr/bin/env bash
# Under the settings that `test --bootstrap-server` advises, Kafka and the reference broker each pass as many cases as
# were promised, and fail none. SERVERS narrows it to one of them.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

test_running() { "$bin/brokerlab" test --bootstrap-server "$address" --keep-going "$@" >"$scratch/output" || true; }

for kind in ${SERVERS:-broker kafka}; do
  "start_$kind" "$scratch/$kind-first"
  test_running
  stop_server KILL
  sed -n '/^# With these/,$p' "$scratch/output"
  promised=$(sed -nE 's/^# (With these lines in server.properties,|So can) ([0-9]+) .*/\2/p' "$scratch/output" |
    awk '{ sum += $1 } END { print sum }')
  mapfile -t lines < <(grep -E '^[a-z.]+=' "$scratch/output")

  "start_$kind" "$scratch/$kind-second" "${lines[@]}"
  test_running --reply-timeout 30
  stop_server KILL
  expect_contains "$kind under the advised settings" "cases: $promised passed, 0 failed" "$(cat "$scratch/output")"
done
