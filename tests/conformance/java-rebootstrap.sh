#!/usr/bin/env bash
# Java's client, given error 129 in Metadata, returns to its bootstrap address. Kafka's broker never sends that error,
# so this is the evidence for the synthetic fixture of rebootstrap-metadata.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

cp "$root/tests/faults/rebootstrap.yml" "$scratch/faults.yml"
write_properties "$scratch/data" brokerlab.rebootstrap.count=1
start_server "$bin/brokerlab-broker" "$scratch/server.properties" --faults "$scratch/faults.yml"
kafka_java "$root/tests/faults/Rebootstrap.java" "$address" "$scratch/requests.jsonl"
