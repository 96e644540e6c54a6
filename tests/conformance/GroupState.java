// For groups-both-ways.sh: `make NAME` leaves groups of every kind behind, `churn` commits until the offsets topic is
// compacted, and `report` prints all that an operator can see of the groups.

import java.time.Duration;
import java.util.*;
import org.apache.kafka.clients.admin.*;
import org.apache.kafka.clients.consumer.*;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

public class GroupState {
  static String address;
  static Admin admin;

  static Map<TopicPartition, OffsetAndMetadata> offsets(String topic, long first) {
    return Map.of(new TopicPartition(topic, 0), new OffsetAndMetadata(first, Optional.of(0), "note " + first),
        new TopicPartition(topic, 1), new OffsetAndMetadata(first + 1));
  }

  static Consumer<byte[], byte[]> joinAndCommit(String group, String protocol, String topic, long offset) {
    Map<String, Object> config = new HashMap<>(Map.of("bootstrap.servers", address, "group.id", group,
        "group.protocol", protocol, "enable.auto.commit", false));
    if (protocol.equals("classic")) config.put("session.timeout.ms", 1_800_000);
    if (!group.endsWith("left")) config.put("group.instance.id", "host-" + offset);
    var consumer = new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    if (protocol.equals("classic")) {
      consumer.subscribe(List.of(topic));
    } else {
      consumer.subscribe(new SubscriptionPattern(topic + ".*"));
    }
    while (consumer.assignment().size() < 2) consumer.poll(Duration.ofMillis(50));
    consumer.commitSync(offsets(topic, offset));
    return consumer;
  }

  static void make(String name) throws Exception {
    admin.createTopics(List.of(new NewTopic(name, 2, (short) 1))).all().get();
    joinAndCommit(name + "-classic", "classic", name, 10);
    joinAndCommit(name + "-consumer", "consumer", name, 20);
    for (String group : List.of(name + "-changed-left", name + "-deleted-left")) {
      joinAndCommit(group, "classic", name, 30).close();
      joinAndCommit(group, "consumer", name, 40).close();
    }
    joinAndCommit(name + "-changed-left", "classic", name, 50).close();
    joinAndCommit(name + "-consumer-left", "consumer", name, 60).close();

    // A group's partition comes from its id's UTF-16 units.
    String simple = name + "-\u00e9\ud83d\ude00";
    admin.alterConsumerGroupOffsets(simple, offsets(name, 70)).all().get();
    admin.deleteConsumerGroupOffsets(simple, Set.of(new TopicPartition(name, 1))).all().get();
    admin.alterConsumerGroupOffsets(name + "-deleted", offsets(name, 80)).all().get();
    admin.deleteConsumerGroups(List.of(name + "-deleted", name + "-deleted-left")).all().get();
  }

  // Three ids whose hashes follow one another, so one for each partition.
  static void churn() throws Exception {
    for (int offset = 0; offset < 900; ++offset) {
      var commit = Map.of(new TopicPartition("early", 0), new OffsetAndMetadata(offset, "x".repeat(4000)));
      admin.alterConsumerGroupOffsets("churn-" + offset % 3, commit).all().get();
    }
  }

  static SortedSet<String> sorted(Collection<?> values) {
    return new TreeSet<>(values.stream().map(Object::toString).toList());
  }

  static void report() throws Exception {
    List<String> ids = admin.listGroups().all().get().stream().map(GroupListing::groupId).toList();
    List<String> lines = new ArrayList<>();
    for (var group : admin.describeConsumerGroups(ids).all().get().values()) {
      String id = group.groupId();
      lines.add(String.format("group %s %s %s %s %s %s", id, group.type(), group.groupState(),
          group.partitionAssignor(), group.groupEpoch(), group.targetAssignmentEpoch()));
      for (var member : group.members()) {
        lines.add(String.format("member %s %s %s %s %s %s %s %s %s", id, member.consumerId(), member.groupInstanceId(),
            member.upgraded(), member.clientId(), member.host(), member.memberEpoch(),
            sorted(member.assignment().topicPartitions()),
            member.targetAssignment().map(target -> sorted(target.topicPartitions()))));
      }
      admin.listConsumerGroupOffsets(id).partitionsToOffsetAndMetadata().get().forEach((partition, at) -> lines.add(
          String.format("offset %s %s %d %s %.20s", id, partition, at.offset(), at.leaderEpoch(), at.metadata())));
    }
    sorted(lines).forEach(System.out::println);
  }

  public static void main(String[] arguments) {
    try {
      Iterator<String> words = List.of(arguments).iterator();
      address = words.next();
      admin = Admin.create(Map.<String, Object>of("bootstrap.servers", address));
      while (words.hasNext()) {
        switch (words.next()) {
          case "make" -> make(words.next());
          case "churn" -> churn();
          default -> report();
        }
      }
    } catch (Exception error) {
      error.printStackTrace();
      Runtime.getRuntime().halt(1);
    }
    Runtime.getRuntime().halt(0);  // without closing the consumers, so that they stay members
  }
}
