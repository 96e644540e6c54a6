// Kafka's consumer, assigned every partition of a wide topic. It polls while idle, and while records arrive at
// scattered partitions, then prints what it got. Its log shows what became of its fetch session.
import java.time.Duration;
import java.util.*;
import org.apache.kafka.clients.admin.*;
import org.apache.kafka.clients.consumer.*;
import org.apache.kafka.clients.producer.*;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.*;

public class WideConsumer {
  static final String TOPIC = "wide";
  static final int PARTITIONS = 1000;
  static final int ROUNDS = 10;
  static final int RECORDS_A_ROUND = 20;

  public static void main(String[] arguments) throws Exception {
    Map<String, Object> settings = Map.of("bootstrap.servers", arguments[0], "fetch.max.wait.ms", 50, "acks", "1");
    try (Admin admin = Admin.create(settings)) {
      admin.createTopics(List.of(new NewTopic(TOPIC, PARTITIONS, (short) 1))).all().get();
    }
    List<TopicPartition> partitions = new ArrayList<>();
    for (int index = 0; index < PARTITIONS; index++) partitions.add(new TopicPartition(TOPIC, index));

    try (var producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
        var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
      consumer.assign(partitions);
      consumer.seekToBeginning(partitions);
      List<String> sent = new ArrayList<>();
      List<String> received = new ArrayList<>();
      long deadline = System.nanoTime() + Duration.ofMinutes(3).toNanos();
      for (int round = 0; round < ROUNDS; round++) {
        for (int count = 0; count < RECORDS_A_ROUND; count++) {
          int partition = sent.size() * 37 % PARTITIONS;
          String value = "record-" + sent.size();
          producer.send(new ProducerRecord<>(TOPIC, partition, null, value));
          sent.add(partition + ":" + value);
        }
        producer.flush();
        boolean idle = false;
        while ((received.size() < sent.size() || !idle) && System.nanoTime() < deadline) {
          var records = consumer.poll(Duration.ofMillis(200));
          for (var record : records) received.add(record.partition() + ":" + record.value());
          idle = records.isEmpty();
        }
      }
      Collections.sort(sent);
      Collections.sort(received);
      System.out.println("received " + received.size() + (received.equals(sent) ? ", as sent" : ", not as sent"));
    }
  }
}
