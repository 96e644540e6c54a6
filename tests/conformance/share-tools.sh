#!/usr/bin/env bash
# Kafka's ConsoleShareConsumer and ShareGroupCommand against our broker, through a kill -9. Then Kafka itself goes on
# from our directory, and our broker from what Kafka made of it.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"
need_kafka_packages
need_command kcat kcat

produce() { seq "$1" "$2" | kcat -b "$address" -P -t jobs -p 0; }
share_groups() { kafka_tool consumer.group.ShareGroupCommand "$@" --timeout 60000; }

# consume COUNT [OPTION]...: the values, on one line.
consume() {
  kafka_tool consumer.ConsoleShareConsumer --topic jobs --group workers --timeout-ms 90000 --max-messages "$@" \
    2>>"$scratch/server.log" | xargs
}

# Of partition 0: "START-OFFSET LAG".
progress() { share_groups --describe --group workers | awk '$2 == "jobs" && $3 == 0 {print $4, $5}'; }

start_broker "$scratch/logs"
kafka_tool TopicCommand --create --topic jobs --partitions 2 >/dev/null
kafka_tool ConfigCommand --alter --entity-type groups --entity-name workers \
  --add-config share.auto.offset.reset=earliest >/dev/null
produce 0 9

expect_equal "the console consumer accepts" "0 1 2 3" "$(consume 4)"
expect_equal "it rejects" "4" "$(consume 1 --reject)"
expect_equal "--describe shows start and lag" "5 5" "$(progress)"

stop_server KILL
start_broker "$scratch/logs"
expect_equal "acknowledgements survive kill -9" "5 6 7 8 9" "$(consume 5)"
share_groups --reset-offsets --group workers --topic jobs --to-earliest --execute >/dev/null
expect_equal "--reset-offsets rewinds" "0 1 2" "$(consume 3)"

stop_server KILL
start_kafka "$scratch/logs"
expect_equal "Kafka goes on where we stopped" "3 4" "$(consume 2)"
stop_server

start_broker "$scratch/logs"
expect_equal "we go on where Kafka stopped" "5 5" "$(progress)"
expect_equal "--list shows the group" "workers" "$(share_groups --list)"
expect_contains "--delete deletes it" "successful" "$(share_groups --delete --group workers)"
stop_server KILL
start_broker "$scratch/logs"
expect_equal "it stays deleted" "" "$(share_groups --list)"
