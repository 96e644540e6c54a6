#!/usr/bin/env bash
# Kafka's TopicCommand and ConfigCommand work, and what they change is still there after the broker is killed.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

start_broker "$scratch/logs"
expect_contains "a topic is created" "Created topic orders" \
  "$(kafka_tool TopicCommand --create --topic orders --partitions 2 --config retention.ms=3600000)"
expect_contains "a taken name is refused" "already exists" "$(kafka_tool TopicCommand --create --topic orders 2>&1)"
kafka_tool TopicCommand --alter --topic orders --partitions 5
kafka_tool ConfigCommand --topic orders --alter --add-config 'cleanup.policy=[delete],segment.ms=60000' \
  --delete-config retention.ms
expect_contains "a bad config is refused, with the reason" "segment.bytes is \"1\", but must be" \
  "$(kafka_tool ConfigCommand --topic orders --alter --add-config segment.bytes=1 2>&1)"
kafka_tool ConfigCommand --entity-type groups --entity-name readers --alter --add-config share.auto.offset.reset=earliest

stop_server KILL
start_broker "$scratch/logs"
described=$(kafka_tool TopicCommand --describe --partition-size-limit-per-response 2)
expect_equal "every page is described" 5 "$(grep -c 'Partition: .*Leader: 1' <<<"$described")"
expect_contains "the description has the configs" "segment.ms=60000" "$described"
expect_equal "only what is set is the topic's own" "cleanup.policy=delete segment.ms=60000" \
  "$(kafka_tool ConfigCommand --topic orders --describe | awk '/sensitive=/ {print $1}' | sort | xargs)"
expect_contains "a group's config is described" "share.auto.offset.reset=earliest" \
  "$(kafka_tool ConfigCommand --entity-type groups --entity-name readers --describe)"
expect_contains "the broker's settings are described" "log.dirs=$scratch/logs" \
  "$(kafka_tool ConfigCommand --broker 1 --describe --all)"
expect_equal "the topic is listed" orders "$(kafka_tool TopicCommand --list --exclude-internal)"
kafka_tool TopicCommand --delete --topic orders
expect_equal "a deleted topic is not" "" "$(kafka_tool TopicCommand --list --exclude-internal)"
expect_equal "and its directories are gone" "" "$(find "$scratch/logs" -name 'orders-*')"
