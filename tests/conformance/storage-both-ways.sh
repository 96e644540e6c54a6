#!/usr/bin/env bash
# Kafka and our broker take turns on one directory, whichever formatted it. Each must serve the topics, configs,
# records and commits that the other did. The Java producer writes them, with its defaults and with each codec.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

jars=$("$root/scripts/kafka" jars)
javac -proc:none -cp "$jars/*" -d "$scratch" "$root/tests/conformance/StorageClient.java"

client() { kafka_java -cp "$scratch:$jars/*" StorageClient "$1" "$address" "${@:2}" 2>>"$scratch/server.log"; }

# fill TAG RECORDS: adds to the directory, and notes what is served then.
fill() {
  client fill "$1"
  client print >"$scratch/before"
  expect_equal "records served after the fill '$1'" "$2" "$(grep -c '^record ' "$scratch/before")"
}

expect_the_same() {
  client print >"$scratch/after"
  diff "$scratch/before" "$scratch/after" >"$scratch/difference" || fail "$1: $(head -n 20 "$scratch/difference")"
  echo "ok: $1"
}

expect_sound_files() {
  local files report=$scratch/dump
  files=$(find "$1" -name '*.log' -o -name '*index' -size +0 -o -name '*.snapshot' | sort | paste -sd,)
  kafka_java org.apache.kafka.tools.DumpLogSegments --deep-iteration --files "$files" >"$report" 2>"$report.faults"
  for kind in 'isvalid: true' '^offset: .* position: ' '^timestamp: .* offset: ' '^producerId: '; do
    grep -q "$kind" "$report" || fail "DumpLogSegments printed no line with '$kind'"
  done
  # The tool expects every file to start at offset 0, and so says "-1 is followed by" of Kafka's own later segments too.
  expect_equal "DumpLogSegments finds no fault" "" "$(
    grep -vE '^Non-consecutive offsets in |^  -1 is followed by ' "$report.faults" || true
    grep -E 'isvalid: false|invalid' "$report"
  )"
}

# A fill writes 3,000 records to each topic that there is, two of them new, and deletes 333.
start_broker "$scratch/ours"
fill first 5667
stop_server
expect_sound_files "$scratch/ours"
start_kafka "$scratch/ours"
expect_the_same "Kafka serves a directory that we formatted and filled"
fill second 17334
stop_server
start_broker "$scratch/ours"
expect_the_same "we serve it again after Kafka has added to it"
stop_server

start_kafka "$scratch/kafkas" log.flush.start.offset.checkpoint.interval.ms=100 log.initial.task.delay.ms=0
fill first 5667
# Kafka writes a moved log start down only from time to time, and itself forgets one that a kill comes before.
for _ in $(seq 100); do grep -q ' 333$' "$scratch/kafkas/log-start-offset-checkpoint" || sleep 0.1; done
stop_server KILL
start_broker "$scratch/kafkas"
expect_the_same "we serve a directory that Kafka formatted, filled and was killed on"
fill second 17334
stop_server KILL
start_kafka "$scratch/kafkas"
expect_the_same "Kafka serves it again after we have added to it and were killed"

# A kill in the middle of a compaction, here one that removed nothing, leaves a segment only as a swap file.
leave_swap_file() {
  local segment
  stop_server KILL
  segment=$(find "$scratch/kafkas" -name '*.log' -size +0 -not -path '*/__*' | sort | sed -n 1p)
  mv "$segment" "$segment.swap"
}
leave_swap_file
start_kafka "$scratch/kafkas"
expect_the_same "Kafka serves a segment from its swap file"
leave_swap_file
start_broker "$scratch/kafkas"
expect_the_same "and so do we"
