"""See ../round-trips.sh."""

import asyncio
import sys

from aiokafka import AIOKafkaConsumer, AIOKafkaProducer
from aiokafka.admin import AIOKafkaAdminClient, NewTopic


async def turn(address, name, values):
    async with AIOKafkaProducer(bootstrap_servers=address) as producer:
        for value in values:
            await producer.send_and_wait(name, str(value).encode(), partition=value % 2)
    async with AIOKafkaConsumer(
        name, bootstrap_servers=address, group_id=name, auto_offset_reset="earliest"
    ) as consumer:
        read = [(await consumer.getone()).value.decode() for _ in values]
        await consumer.commit()
    print(*sorted(read))


async def main(address, name):
    admin = AIOKafkaAdminClient(bootstrap_servers=address)
    await admin.start()
    await admin.create_topics([NewTopic(name, num_partitions=2, replication_factor=1)])
    await admin.close()
    await turn(address, name, range(6))
    await turn(address, name, range(6, 10))


asyncio.run(main(*sys.argv[1:]))
