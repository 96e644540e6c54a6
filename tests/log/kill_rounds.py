"""Kills the broker at random moments under idempotent load, and checks that every record is there once, in order.

Usage: kill_rounds.py BROKER ROUNDS SEED
"""

import itertools
import random
import sys
import tempfile
import threading
import time
from collections import deque
from dataclasses import dataclass
from pathlib import Path

from broker_process import BrokerProcess, Client, batch_of

TOPIC = "ledger"
PARTITIONS = 3
IN_FLIGHT = 5


@dataclass
class Sent:
    partition: int
    offset: int
    batch: bytes


class Producer:
    """The only writer of its partitions, so a record's sequence is also the offset that it must get."""

    def __init__(self, producer_id: int, rng: random.Random) -> None:
        self.id, self.rng = producer_id, rng
        self.values: list[list[bytes]] = [[] for _ in range(PARTITIONS)]
        self.unanswered: deque[Sent] = deque()
        self.acknowledged = [0] * PARTITIONS
        self.repeats_dropped = 0

    def resume(self, client: Client) -> None:
        ends = [client.offset_at(TOPIC, partition, -1) for partition in range(PARTITIONS)]
        for end, acknowledged in zip(ends, self.acknowledged, strict=True):
            assert end >= acknowledged, f"{acknowledged} records were acknowledged, but the log ends at {end}"
        self.repeats_dropped += sum(sent.offset < ends[sent.partition] for sent in self.unanswered)
        for sent in self.unanswered:
            client.send_batch(TOPIC, sent.partition, sent.batch)

    def send_next(self, client: Client) -> None:
        partition = self.rng.randrange(PARTITIONS)
        values = [self.rng.randbytes(self.rng.randrange(1, 200)) for _ in range(self.rng.randrange(1, 4))]
        offset = len(self.values[partition])
        self.values[partition] += values
        self.unanswered.append(Sent(partition, offset, batch_of(values, int(time.time() * 1000), self.id, offset)))
        client.send_batch(TOPIC, partition, self.unanswered[-1].batch)

    def take_answer(self, client: Client) -> None:
        result, sent = client.batch_result(), self.unanswered.popleft()
        assert (result["ErrorCode"], result["BaseOffset"]) == (0, sent.offset), f"{result}, not offset {sent.offset}"
        self.acknowledged[sent.partition] = sent.offset + int.from_bytes(sent.batch[57:61], "big")


def produce_until_killed(broker: BrokerProcess, producer: Producer, rng: random.Random) -> None:
    killer = threading.Timer(rng.uniform(0, 0.02), broker.process.kill)
    # Counting answers, not time, gives a slow machine as much load as a quick one. Some kills hit the recovery itself.
    answers_first = 0 if rng.random() < 0.15 else rng.randrange(1, 200)
    try:
        if answers_first == 0:
            killer.start()
        client = broker.connect()
        producer.resume(client)
        for answers in itertools.count(1):
            while len(producer.unanswered) < IN_FLIGHT:
                producer.send_next(client)
            producer.take_answer(client)
            if answers == answers_first:
                killer.start()
    except ConnectionError:
        assert broker.process.wait() == -9, f"the broker ended by itself:\n{broker.output.read_text()[-2000:]}"


def main(program: str, rounds: int, seed: int) -> None:
    rng = random.Random(seed)
    with tempfile.TemporaryDirectory() as scratch:
        broker = BrokerProcess(program, Path(scratch, "logs"), "log.flush.offset.checkpoint.interval.ms=10")
        with broker:
            client = broker.connect()
            client.create_topic(TOPIC, PARTITIONS, {"internal.segment.bytes": "30000"})
            producer = Producer(client.new_producer(), random.Random(seed + 1))
        for _ in range(rounds):
            with broker:
                produce_until_killed(broker, producer, rng)
        with broker:
            client = broker.connect()
            producer.resume(client)
            while producer.unanswered:
                producer.take_answer(client)
            for partition, values in enumerate(producer.values):
                assert client.consume(TOPIC, partition) == values, f"partition {partition} is not what was sent"
            assert client.new_producer() != producer.id
    assert sum(producer.acknowledged) > 0
    print(
        f"seed {seed}: after {rounds} kills, all {sum(producer.acknowledged)} records are there once and in order; "
        f"{producer.repeats_dropped} resent batches had been stored already"
    )


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
