#!/usr/bin/env bash
# Kafka starts on our directories whether or not its settings name the voters, and we on what it then wrote. An open or
# aborted transaction is refused untouched, and Kafka finds its producers as it left them.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

python3 -B "$root/tests/log/turns_with_kafka.py" "$bin/brokerlab-broker" "$@"
