// See ../round-trips.sh.
const { Kafka, Partitioners, logLevel } = require("kafkajs");

const [address, name] = process.argv.slice(2);
const kafka = new Kafka({ brokers: [address], logLevel: logLevel.NOTHING });

async function turn(values) {
  const producer = kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner });
  await producer.connect();
  await producer.send({ topic: name, messages: values.map((n) => ({ value: `${n}`, partition: n % 2 })) });
  await producer.disconnect();

  const consumer = kafka.consumer({ groupId: name, maxWaitTimeInMs: 100 });
  await consumer.connect();
  await consumer.subscribe({ topic: name, fromBeginning: true });
  const read = [];
  await new Promise((resolve, reject) => {
    consumer.on(consumer.events.END_BATCH_PROCESS, () => read.length >= values.length && resolve());
    consumer.run({ eachMessage: async ({ message }) => read.push(`${message.value}`) }).catch(reject);
  });
  await consumer.disconnect();
  console.log(read.sort().join(" "));
}

async function main() {
  const admin = kafka.admin();
  await admin.connect();
  await admin.createTopics({ topics: [{ topic: name, numPartitions: 2 }] });
  await turn([0, 1, 2, 3, 4, 5]);
  await turn([6, 7, 8, 9]);
  await admin.deleteGroups([name]);
  await admin.disconnect();
}

main().catch((error) => {
  console.log(error);
  process.exit(1);
});
