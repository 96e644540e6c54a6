#!/usr/bin/env bash
# Groups survive kill -9, Kafka reads those that we stored, and we read those that Kafka stored.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

need_kafka_packages
# Members that their process left behind must outlast every step.
settings=(offsets.topic.num.partitions=3 group.consumer.{max.,}session.timeout.ms=1800000
  group.consumer.assignment.interval.ms=0)
group_state() { kafka_java "$root/tests/conformance/GroupState.java" "$address" "$@"; }

start_broker "$scratch/logs" "${settings[@]}"
group_state make early churn make late
ours=$(group_state report)
expect_equal "groups, offsets and members" "13 21 4" \
  "$(grep -c ^group <<<"$ours") $(grep -c ^offset <<<"$ours") $(grep -c ^member <<<"$ours")"
for partition in "$scratch"/logs/__consumer_offsets-*; do
  [ ! -e "$partition/00000000000000000000.log" ] || fail "$partition was not compacted"
done

stop_server KILL
start_broker "$scratch/logs" "${settings[@]}"
expect_equal "after kill -9" "$ours" "$(group_state report)"

stop_server KILL
start_kafka "$scratch/logs" "${settings[@]}"
expect_equal "Kafka on our directory" "$ours" "$(group_state report)"
group_state make kafkas
kafkas=$(group_state report)
expect_contains "Kafka has groups of its own" "member kafkas-consumer" "$kafkas"

stop_server KILL
start_broker "$scratch/logs" "${settings[@]}"
expect_equal "our broker on what Kafka wrote" "$kafkas" "$(group_state report)"
