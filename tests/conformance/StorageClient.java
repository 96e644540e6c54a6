// Fills a broker through Kafka's Java clients, or prints all that the broker serves, for storage-both-ways.sh.
// Usage: StorageClient fill ADDRESS TAG | StorageClient print ADDRESS

import java.time.Duration;
import java.util.*;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.*;
import org.apache.kafka.clients.consumer.*;
import org.apache.kafka.clients.producer.*;
import org.apache.kafka.common.*;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.serialization.*;

public class StorageClient {
  static final List<String> CODECS = List.of("none", "gzip", "snappy", "lz4", "zstd");
  static final int RECORDS_A_CODEC = 600;

  public static void main(String[] arguments) throws Exception {
    Map<String, Object> address = Map.of("bootstrap.servers", arguments[1]);
    try (Admin admin = Admin.create(address)) {
      if (arguments[0].equals("fill")) fill(admin, address, arguments[2]);
      else print(admin, address);
    }
  }

  // Makes topics of its own, and also appends to those that an earlier broker left.
  static void fill(Admin admin, Map<String, Object> address, String tag) throws Exception {
    String orders = tag + "-orders", stamped = tag + "-stamped", gone = tag + "-gone";
    Set<String> topics = new TreeSet<>(admin.listTopics().names().get());
    admin.createTopics(List.of(
        new NewTopic(orders, 2, (short) 1).configs(Map.of("internal.segment.bytes", "40000", "index.interval.bytes", "500")),
        new NewTopic(stamped, 2, (short) 1).configs(Map.of("message.timestamp.type", "LogAppendTime")),
        new NewTopic(gone, 1, (short) 1))).all().get();
    admin.deleteTopics(List.of(gone)).all().get();
    admin.createPartitions(Map.of(stamped, NewPartitions.increaseTo(3))).all().get();
    AlterConfigOp longer = new AlterConfigOp(new ConfigEntry("retention.ms", "99999999999"), AlterConfigOp.OpType.SET);
    admin.incrementalAlterConfigs(Map.of(resource(orders), List.of(longer))).all().get();
    topics.addAll(List.of(orders, stamped));
    // A first batch that is refused for want of a leader could be overtaken by the second.
    for (String topic : topics) for (int i = 0; i < 2; i++) awaitLeader(admin, new TopicPartition(topic, i));
    for (String codec : CODECS) produce(address, codec, topics, tag);
    admin.deleteRecords(Map.of(new TopicPartition(orders, 1), RecordsToDelete.beforeOffset(333))).all().get();
    admin.alterConsumerGroupOffsets(tag, Map.of(new TopicPartition(orders, 0), new OffsetAndMetadata(77))).all().get();
  }

  static void awaitLeader(Admin admin, TopicPartition partition) throws Exception {
    for (int tries = 0; ; tries++) {
      try {
        admin.listOffsets(Map.of(partition, OffsetSpec.latest())).all().get();
        return;
      } catch (java.util.concurrent.ExecutionException error) {
        if (tries == 100) throw error;
        Thread.sleep(100);
      }
    }
  }

  // But for the codec, the producer has its defaults: idempotent, acks=all, five requests in flight.
  static void produce(Map<String, Object> address, String codec, Set<String> topics, String tag) throws Exception {
    Map<String, Object> settings = new HashMap<>(address);
    if (!codec.equals("none")) settings.put("compression.type", codec);
    Random random = new Random(1);
    try (var producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
      List<Future<RecordMetadata>> results = new ArrayList<>();
      for (int i = 0; i < RECORDS_A_CODEC; i++) {
        String value = tag + " " + codec + " " + i + " " + new UUID(random.nextLong(), random.nextLong());
        for (String topic : topics) results.add(producer.send(new ProducerRecord<>(topic, i % 2, "key" + i, value)));
        if (i % 50 == 0) producer.flush();
      }
      for (Future<RecordMetadata> result : results) result.get();
    }
  }

  static void print(Admin admin, Map<String, Object> address) throws Exception {
    Set<String> names = new TreeSet<>(admin.listTopics().names().get());
    Map<String, TopicDescription> topics = admin.describeTopics(names).allTopicNames().get();
    try (var consumer = new KafkaConsumer<>(address, new StringDeserializer(), new StringDeserializer())) {
      for (String name : names) {
        Map<String, String> configs = new TreeMap<>();
        for (ConfigEntry entry : admin.describeConfigs(List.of(resource(name))).all().get().get(resource(name)).entries()) {
          if (entry.source() == ConfigEntry.ConfigSource.DYNAMIC_TOPIC_CONFIG) configs.put(entry.name(), entry.value());
        }
        System.out.println("topic " + name + " " + topics.get(name).topicId() + " " + configs);
        for (int i = 0; i < topics.get(name).partitions().size(); i++) print(consumer, new TopicPartition(name, i));
      }
    }
    for (String name : names) {
      if (!name.endsWith("-orders")) continue;
      var offsets = admin.listConsumerGroupOffsets(name.replace("-orders", "")).partitionsToOffsetAndMetadata().get();
      offsets.forEach((partition, commit) -> System.out.println("commit " + partition + " " + commit.offset()));
    }
  }

  static void print(KafkaConsumer<String, String> consumer, TopicPartition partition) {
    consumer.assign(List.of(partition));
    consumer.seekToBeginning(List.of(partition));
    long end = consumer.endOffsets(List.of(partition)).get(partition);
    System.out.println("partition " + partition + " from " + consumer.position(partition) + " to " + end);
    List<Long> times = new ArrayList<>();
    while (consumer.position(partition) < end) {
      for (ConsumerRecord<String, String> record : consumer.poll(Duration.ofSeconds(1))) {
        System.out.println("record " + record.offset() + " " + record.timestampType() + " " + record.timestamp() + " "
            + record.key() + " " + record.value());
        if (record.offset() % 500 == 499) times.add(record.timestamp());
      }
    }
    // Each broker answers these from indexes that the other may have written.
    for (long time : times) {
      System.out.println("time " + time + " " + consumer.offsetsForTimes(Map.of(partition, time)).get(partition).offset());
    }
  }

  static ConfigResource resource(String topic) {
    return new ConfigResource(ConfigResource.Type.TOPIC, topic);
  }
}
