"""Two of confluent-kafka's share consumers accept, release and reject records. share-confluent.sh runs this."""

import sys
import time
from collections import defaultdict

from confluent_kafka import AcknowledgeType, Producer, ShareConsumer
from confluent_kafka.admin import AdminClient, AlterConfigOpType, ConfigEntry, ConfigResource, NewTopic, ResourceType

DELIVERY_LIMIT = 5
# A record's value says how to treat it. Each kind maps to the delivery counts that it must be seen with.
EXPECTED = {"accept": [1], "reject": [1], "retry": [1, 2], "poison": list(range(1, DELIVERY_LIMIT + 1))}


def verdict(kind, delivery_count):
    if kind == "poison" or (kind == "retry" and delivery_count == 1):
        return AcknowledgeType.RELEASE
    return AcknowledgeType.REJECT if kind == "reject" else AcknowledgeType.ACCEPT


def prepare(cluster):
    admin = AdminClient(cluster)
    admin.create_topics([NewTopic("jobs", 3)])["jobs"].result()
    earliest = ConfigEntry("share.auto.offset.reset", "earliest", incremental_operation=AlterConfigOpType.SET)
    group = ConfigResource(ResourceType.GROUP, "workers", incremental_configs=[earliest])
    admin.incremental_alter_configs([group])[group].result()
    values = [f"{kind} {number}" for number in range(15) for kind in EXPECTED]
    producer = Producer(cluster)
    for number, value in enumerate(values):
        producer.produce("jobs", value, partition=number % 3)
    assert producer.flush(60) == 0
    return values


def poll(consumers, seen):
    for consumer in consumers:
        messages = consumer.poll(0.1)
        for message in messages:
            assert message.error() is None, message.error()
            value = message.value().decode()
            seen[value].append(message.delivery_count())
            consumer.acknowledge(message, verdict(value.split()[0], message.delivery_count()))
        if len(messages) > 0:
            results = consumer.commit_sync()
            assert not any(results.values()), results


def main():
    cluster = {"bootstrap.servers": sys.argv[1]}
    expected = {value: EXPECTED[value.split()[0]] for value in prepare(cluster)}
    settings = cluster | {"group.id": "workers", "share.acknowledgement.mode": "explicit"}
    seen = defaultdict(list)
    with ShareConsumer(settings) as first, ShareConsumer(settings) as second:
        for consumer in (first, second):
            consumer.subscribe(["jobs"])
        deadline = time.monotonic() + 120
        while seen != expected and time.monotonic() < deadline:
            poll([first, second], seen)
        for _ in range(5):  # nothing more may come
            poll([first, second], seen)
    assert seen == expected, {value: seen[value] for value in expected if seen[value] != expected[value]}
    print(
        f"ok: {len(expected)} records were delivered {sum(map(len, seen.values()))} times, each as often as it should"
    )


main()
