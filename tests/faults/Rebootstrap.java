// Java's producer against rebootstrap.yml. The double's request log shows whom it asks for metadata, and in what order.
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.serialization.StringSerializer;

public class Rebootstrap {
  static String bootstrap;
  static Path log;

  public static void main(String[] arguments) throws Exception {
    bootstrap = arguments[0];
    log = Path.of(arguments[1]);
    // The broker has brokerlab.rebootstrap.count=1, so its very first Metadata reply is the course's own error 129.
    var first = metadataRequests("counted", "rebootstrap");
    expect("counted", first, List.of(1, 1, 2, 2));
    if (field(first.get(0), "connection") == field(first.get(1), "connection")) {
      throw new AssertionError("counted: the client kept its connection, so it only retried");
    }
    expect("sent-back", metadataRequests("sent-back", "rebootstrap"), List.of(1, 2, 1, 2));
    // Without the error, or told not to, it stays with the broker that it knows.
    expect("undisturbed", metadataRequests("undisturbed", "rebootstrap"), List.of(1, 2, 2, 2));
    expect("strategy-none", metadataRequests("strategy-none", "none"), List.of(1, 2, 2, 2));
  }

  // Runs an idle producer until it has asked four times.
  static List<String> metadataRequests(String client, String strategy) throws Exception {
    Map<String, Object> settings = Map.of("bootstrap.servers", bootstrap, "client.id", client,
        "metadata.recovery.strategy", strategy, "metadata.max.age.ms", 200, "enable.idempotence", false);
    String mark = "\"client_id\":\"" + client + "\",\"api\":\"Metadata\",\"version\":13";
    try (var producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
      for (int looks = 0; looks < 600; looks++, Thread.sleep(100)) {
        var seen = Files.readAllLines(log).stream().filter(line -> line.contains(mark)).limit(4).toList();
        if (seen.size() == 4) return seen;
      }
    }
    throw new AssertionError(client + " did not ask for metadata four times");
  }

  static int field(String line, String key) {
    return Integer.parseInt(line.replaceFirst(".*?\"" + key + "\":(\\d+).*", "$1"));
  }

  static void expect(String client, List<String> requests, List<Integer> expected) {
    var nodes = requests.stream().map(line -> field(line, "node")).toList();
    if (!nodes.equals(expected)) throw new AssertionError(client + ": expected " + expected + ", found " + nodes);
    System.out.println(client + " asked the nodes " + nodes);
  }
}
