#!/usr/bin/env bash
# A teacher who has only the program records in a folder of their own, from three versions of Kafka.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

mkdir -p "$scratch"/course/stages/{log-dirs,share-two} "$scratch/kafka"
cp "$bin/brokerlab" "$scratch"
cd "$scratch/course"
record() { "$scratch/brokerlab" record "$@" 2>&1; }
refusal() { if record "$@"; then echo "and it was not refused"; false; else [ $? -eq 2 ]; fi; }
checksums() { find "$@" -type f -exec cksum {} + | sort; }

cat >course-definition.yml <<'END'
extends: brokerlab
stages:
  - {slug: log-dirs, name: Log directories, primary_extension_slug: storage}
  - {slug: share-two, name: ShareFetch v2, primary_extension_slug: share-groups}
END
cat >stages/log-dirs/cases.yml <<'END'
cases:
  - name: has-sizes
    shows: A partition's size is that of its log.
    topics: {orders: {log: {0: [old]}}}
    batches: {old: 3}
    steps: [{send: DescribeLogDirs v4, body: {Topics: [{Topic: $topic.orders, Partitions: [0]}]}}]
END
cat >stages/share-two/cases.yml <<'END'
features: {share.version: 1}
cases:
  - name: needs-a-session
    shows: A fetch outside a session is refused.
    steps: [{send: ShareFetch v2, body: {GroupId: $group.readers, MemberId: $member.a, ShareSessionEpoch: 5}}]
END

said=$(refusal --stage log-dirs)
expect_contains "a field that varies is named" "DescribeLogDirs: Results[0].LogDir was" "$said"
[ ! -e fixtures ] || fail "a recording that varies was kept"
echo "    rules: [{field: [Results.LogDir, Results.TotalBytes, Results.UsableBytes], is: ignored, varies: true," \
  "reason: They are the machine's.}]" >>stages/log-dirs/cases.yml
expect_contains "with a rule it is kept" "wrote log-dirs (1 case, Kafka 4.4.0)" "$(record --stage log-dirs)"

ln -s "$("$root/scripts/kafka" --kafka 4.1.0 jars)" "$scratch/kafka/libs"
record --stage log-dirs --kafka-home "$scratch/kafka"
expect_contains "a fixture names the Kafka that ran" '"kafka": "4.1.0"' "$(cat fixtures/log-dirs/has-sizes.json)"

said=$(refusal --stage share-two --kafka 4.1.0)
expect_contains "a version that Kafka lacks is refused" "sends ShareFetch v2, but this Kafka has only v1" "$said"

record --kafka 3.9.1 --pin
said=$(refusal --stage share-two --kafka 3.9.1)
expect_contains "the cause of Kafka's death is told" "sets the feature share.version to 1" "$said"
expect_contains "and its log shown" "this controller only supports versions 0" "$said"

# Between them, these stages have a capture, files from the disk, a prepared log and lessons.
mkdir "$scratch/checkout"
cp -R "$root"/{course-definition.yml,fixtures,rules,stages,stage_descriptions} "$scratch/checkout"
before=$(checksums "$scratch/checkout")
record --course "$scratch/checkout" --stage produce-append --stage real-metadata-log
expect_equal "recording again changes no file" "" "$(diff <(echo "$before") <(checksums "$scratch/checkout"))"
