#!/usr/bin/env bash
# `test --bootstrap-server` passes on a running Kafka, and leaves it as it was. EXTENSIONS says which to test.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

start_kafka "$scratch/logs"
kafka_tool TopicCommand --create --topic theirs
kafka_tool consumer.group.ConsumerGroupCommand --group their-group --topic theirs --reset-offsets --to-earliest \
  --execute >/dev/null

selection=()
for slug in ${EXTENSIONS:-base topics produce fetch clients share-groups groups}; do selection+=(--extension "$slug"); done
"$bin/brokerlab" test --bootstrap-server "$address" "${selection[@]}" --keep-going --reply-timeout 30

expect_equal "the topics that are left" theirs "$(kafka_tool TopicCommand --list --exclude-internal)"
expect_equal "the groups that are left" their-group "$(kafka_tool GroupsCommand --list | awk 'NR > 1 && NF { print $1 }')"

# Kafka goes on advertising the APIs of share groups when they are switched off, and no setting excuses that.
kafka_tool FeatureCommand disable --feature share.version
verdict=$("$bin/brokerlab" test --bootstrap-server "$address" --stage share-heartbeat --reply-timeout 2) &&
  fail "share-heartbeat passes without share groups"
expect_contains "share-heartbeat without share groups" "cases: 1 passed, 10 failed, 0 skipped" "$verdict"
