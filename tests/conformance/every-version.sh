#!/usr/bin/env bash
# The inspector reads every version of every API as Kafka's own classes serialise it: today's, and 3.9's for what
# Kafka 4 dropped. With --write, it also writes tests/inspect/old_kafka/ anew.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

here=$root/tests/conformance/every_version
samples=$root/tests/inspect/old_kafka
jars=$("$root/scripts/kafka" jars)
old_jar=$("$root/scripts/old-kafka-clients")
old_java() { java -cp "$old_jar$(printf ':%s' "$jars"/{jackson-[acd],slf4j,lz4,snappy}*.jar)" "$@"; }

python3 "$root/scripts/derive_schemas.py" --dropped "$old_jar" "$root/protocol/schemas" |
  cmp - "$root/tester/inspect/dropped_schemas.json" || fail "dropped_schemas.json is not what the jar gives"

mkdir "$scratch/samples"
kafka_java "$here/Exchanges.java" >"$scratch/todays"
old_java "$here/Exchanges.java" >"$scratch/old"
old_java "$here/OldSegments.java" "$scratch/samples"
python3 "$here/compare.py" "$bin/brokerlab" "$scratch/todays" "$scratch/old" >"$scratch/samples/exchanges.jsonl"

if [ "${1:-}" = --write ]; then cp "$scratch"/samples/* "$samples"; fi
# Another version of Java may compress the same bytes differently.
diff -r -x README.md -x '*-gzip.log' "$scratch/samples" "$samples" || fail "$samples is not what Kafka's classes write"
echo "ok: the samples of the tests are what Kafka's classes write"
