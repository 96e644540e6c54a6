#include "tester/walk/moves/describing.hpp"

namespace tester::walk {

void describe_topics(Walk& walk, Chooser& choose) {
  Json topics = Json::array();
  for (Chooser& entry : choose.some(4)) walk.entry_of(topics, walk.topics.any(entry), "Name");
  Json body{{"Topics", topics}};
  if (choose.one_in(2) && walk.teaches("describe-pages")) {
    body["ResponsePartitionLimit"] = choose.between(1, 6);
    const Json& first = topics[choose.below(topics.size())]["Name"];
    if (choose.one_in(2)) body["Cursor"] = {{"TopicName", first}, {"PartitionIndex", choose.among({0, 1, 2, 3, 11})}};
    if (choose.one_in(3)) body["Topics"] = Json::array();
  }
  walk.script.send("DescribeTopicPartitions", 0, body, Walk::connection(choose));
}

void ask_for_metadata(Walk& walk, Chooser& choose) {
  const int version = walk.version(choose, "Metadata", 12);
  const bool by_id = choose.one_in(3) && version >= 12;
  Json topics = Json::array();
  for (Chooser& entry : choose.some(4)) {
    Topic& topic = walk.topics.any(entry);
    // Before version 4, asking for a topic creates it.
    if (!topic.exists() && version < 4) continue;
    Json& asked = walk.entry_of(topics, topic, "Name", by_id);
    if (by_id) asked["Name"] = nullptr;
  }
  if (choose.one_in(4)) topics = version == 0 ? Json::array() : Json();
  walk.script.send("Metadata", version, {{"Topics", topics}, {"AllowAutoTopicCreation", false}},
                   Walk::connection(choose));
}

}  // namespace tester::walk
