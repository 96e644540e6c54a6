#!/usr/bin/env bash
# confluent-kafka's ShareConsumer (librdkafka, version 1 of the share APIs): accept, release, reject, the delivery limit.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

version=2.16.2
library=$cache/confluent-kafka-$version
if [ ! -d "$library" ]; then
  python3 -m pip --version >/dev/null 2>&1 || need_packages python3-pip
  python3 -m pip install --quiet --target "$library" "confluent-kafka==$version"
fi

start_broker "$scratch/logs"
PYTHONPATH=$library python3 "$root/tests/conformance/share_confluent.py" "$address"
