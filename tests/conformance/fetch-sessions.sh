#!/usr/bin/env bash
# Kafka's Java consumer, assigned 1,000 partitions, gets every record through one fetch session and no error.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

start_broker "$scratch/logs"
log=$scratch/consumer.log
result=$(kafka_java -Dorg.slf4j.simpleLogger.log.org.apache.kafka.clients.FetchSessionHandler=debug \
  "$root/tests/conformance/WideConsumer.java" "$address" 2>"$log") || fail "the consumer ended badly: $(tail -n 20 "$log")"
lines_with() { grep -cE "$1" "$log" || true; }

expect_equal "every record arrives once" "received 200, as sent" "$result"
expect_equal "the consumer asks for a session once" 1 "$(lines_with 'Built full fetch .*epoch=INITIAL')"
expect_equal "every reply is of that session" 1 "$(grep -oE 'session [0-9]+' "$log" | sort -u | wc -l)"
# The consumer reports a session's error, and a reply with the wrong partitions, at level INFO.
expect_equal "the session meets no error" 0 "$(lines_with '(INFO|WARN|ERROR) .*FetchSessionHandler')"
[ "$(lines_with 'with 0 response partition\(s\), 1000 implied')" -gt 0 ] || fail "no idle reply was empty"
echo "ok: an idle reply lists none of the 1,000 partitions"
stop_server TERM
