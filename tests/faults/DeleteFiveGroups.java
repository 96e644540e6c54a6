// Java's Admin client against five-groups.yml. It must get the results that groups_command_test.cpp gets.
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.GroupListing;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.protocol.Errors;
import org.apache.kafka.common.serialization.StringDeserializer;

public class DeleteFiveGroups {
  public static void main(String[] arguments) throws Exception {
    Map<String, Object> busy =
        Map.of("bootstrap.servers", arguments[0], "group.id", "busy", "group.protocol", "consumer");
    try (Admin admin = Admin.create(Map.of("bootstrap.servers", arguments[0]));
        var member = new KafkaConsumer<>(busy, new StringDeserializer(), new StringDeserializer())) {
      admin.createTopics(List.of(new NewTopic("orders", 1, (short) 1))).all().get();
      var offsets = Map.of(new TopicPartition("orders", 0), new OffsetAndMetadata(0));
      for (String group : List.of("plain", "loading", "moved", "denied")) {
        admin.alterConsumerGroupOffsets(group, offsets).all().get();
      }
      member.subscribe(List.of("orders"));
      for (int polls = 0; polls < 600 && member.assignment().isEmpty(); polls++) member.poll(Duration.ofMillis(100));

      Map<String, Integer> results = new TreeMap<>();
      var deletions = admin.deleteConsumerGroups(List.of("plain", "loading", "moved", "busy", "denied"));
      for (var deletion : deletions.deletedGroups().entrySet()) {
        try {
          deletion.getValue().get();
          results.put(deletion.getKey(), 0);
        } catch (ExecutionException failure) {
          results.put(deletion.getKey(), (int) Errors.forException(failure.getCause()).code());
        }
      }
      expect("results", Map.of("plain", 0, "loading", 0, "moved", 0, "busy", 68, "denied", 30), results);
      expect("groups left", List.of("busy", "denied"),
          admin.listGroups().all().get().stream().map(GroupListing::groupId).sorted().toList());
    }
  }

  static void expect(String what, Object expected, Object found) {
    if (!found.equals(expected)) throw new AssertionError(what + ": expected " + expected + ", found " + found);
    System.out.println(what + ": " + found);
  }
}
