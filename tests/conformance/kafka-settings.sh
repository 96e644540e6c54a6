#!/usr/bin/env bash
# Each setting of the pinned Kafka is in one class of tests/broker/kafka-settings.yml, and the broker takes Kafka's defaults.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

need_packages python3-yaml
kafka_java "$root/tests/conformance/KafkaSettings.java" >"$scratch/defaults"
/usr/bin/python3 "$root/tests/conformance/kafka_settings.py" "$root/tests/broker/kafka-settings.yml" "$scratch/defaults"

# write_properties has what one node needs. This broker converts no group that has members, as Kafka does by default.
write_properties "$scratch/logs" group.consumer.migration.policy=disabled
cat "$scratch/defaults" "$scratch/server.properties" >"$scratch/all.properties"
start_server "$bin/brokerlab-broker" "$scratch/all.properties"
echo "ok: the broker starts with $(wc -l <"$scratch/defaults") defaults written out"
