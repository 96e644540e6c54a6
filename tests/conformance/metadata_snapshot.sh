#!/usr/bin/env bash
# The broker starts from a snapshot that Kafka wrote, and Kafka then reads what the broker appended to that log.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"
need_packages kcat

metadata=$scratch/logs/__cluster_metadata-0
topics() { timeout 60 kcat -b "$address" -L | awk '$1 == "topic" && $2 !~ /__/ {print $2, $4}' | sort | xargs; }
newest_snapshot() { find "$metadata" -name '*.checkpoint' | sort | tail -n 1; }

start_kafka "$scratch/logs" metadata.log.max.record.bytes.between.snapshots=1
kafka_tool TopicCommand --create --topic orders --partitions 12 --config segment.ms=60000
has_snapshot() { grep -qs orders "$(newest_snapshot)"; }
for _ in $(seq 600); do if has_snapshot; then break; else sleep 0.1; fi; done
has_snapshot || fail "Kafka wrote no snapshot with the topic"
stop_server TERM

start_broker "$scratch/logs"
expect_equal "Kafka's topic is there" "orders 12" "$(topics)"
expect_contains "with its config" "segment.ms=60000" "$(kafka_tool TopicCommand --describe --topic orders)"
echo hello | timeout 60 kcat -b "$address" -P -t audit
stop_server TERM

cp -r "$scratch/logs" "$scratch/only-snapshot"
# Only the log knows of audit, and the broker refuses a partition that its metadata lacks.
rm -r "$scratch"/only-snapshot/{__cluster_metadata-0/*.log,audit-0}
start_broker "$scratch/only-snapshot"
expect_equal "the snapshot alone has Kafka's topic" "orders 12" "$(topics)"
stop_server TERM

start_kafka "$scratch/logs"
expect_equal "Kafka serves the topic that the broker created" hello "$(timeout 120 kcat -b "$address" -C -t audit -c 1 -q)"
expect_equal "beside its own" "audit 1 orders 12" "$(topics)"
