#!/usr/bin/env bash
# Java's console consumer under both protocols, and Kafka's two group commands.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

need_kafka_packages
start_broker "$scratch/logs"
kafka_tool TopicCommand --create --topic orders --partitions 2 >/dev/null
seq 6 | kafka_tool ConsoleProducer --topic orders

# consume GROUP PROTOCOL COUNT
consume() {
  kafka_tool consumer.ConsoleConsumer --topic orders --group "$1" --from-beginning --max-messages "$3" \
    --timeout-ms 60000 --command-property "group.protocol=$2" 2>"$scratch/consumer.log" | sort | xargs
}
consumer_groups() { kafka_tool consumer.group.ConsumerGroupCommand "$@" 2>&1; }
share_groups() { kafka_tool consumer.group.ShareGroupCommand "$@" 2>&1; }

expect_equal "the classic protocol" "1 2 3 4 5 6" "$(consume old classic 6)"
expect_equal "the consumer protocol" "1 2 3 4 5 6" "$(consume new consumer 6)"
seq 7 9 | kafka_tool ConsoleProducer --topic orders
expect_equal "a group keeps its place as it changes protocol" "7 8 9" "$(consume old consumer 3)"
expect_equal "lag" 3 "$(consumer_groups --describe --group new | awk '$1 == "new" {lag += $6} END {print lag}')"
expect_equal "and as it changes back" "7 8 9" "$(consume new classic 3)"

share_groups --reset-offsets --group queue --topic orders --to-earliest --execute >/dev/null
expect_equal "consumer groups are listed" "new old" "$(consumer_groups --list | sort | xargs)"
expect_equal "share groups are listed" queue "$(share_groups --list)"

expect_contains "consumer groups are deleted" "was successful" "$(consumer_groups --delete --group old --group new)"
expect_contains "an unknown group is not" GroupIdNotFoundException "$(consumer_groups --delete --group old)"
expect_contains "a share group is deleted" "was successful" "$(share_groups --delete --group queue)"
expect_equal "none is left" "" "$(consumer_groups --list)$(share_groups --list)"
