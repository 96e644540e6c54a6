#include "tester/walk/moves/produce.hpp"

#include "tester/walk/moves/batches.hpp"
#include "tester/walk/moves/catching_up.hpp"
#include "tester/walk/moves/waiting.hpp"

namespace tester::walk {
namespace {

struct DrawnProduce {
  int version = 0;
  Json topics = Json::array();
  std::vector<Partition> partitions;

  Json body(int acks) const { return {{"Acks", acks}, {"TimeoutMs", 30'000}, {"TopicData", topics}}; }
  bool has_unknown() const {
    return std::ranges::any_of(partitions, [](const Partition& each) { return each.log() == nullptr; });
  }
};

bool may_produce_to(const Walk& walk, const Partition& partition, const DrawnProduce& request) {
  return std::ranges::count(request.partitions, partition) == 0 &&
         partition.topic->config("message.timestamp.type") != "LogAppendTime" &&
         !would_wake_twice(walk, request.partitions, partition);
}

// The batches are noted as stored, unless `is_refused`. Then it has only partitions that exist, since the lessons leave
// open which of two faults is named.
DrawnProduce draw_produce(Walk& walk, Chooser& choose, bool is_refused = false) {
  DrawnProduce request{.version = walk.version(choose, "Produce", 11)};
  for (Chooser& entry : choose.some(4)) {
    const Partition partition = walk.topics.pick_partition(entry);
    if (!may_produce_to(walk, partition, request) || (is_refused && partition.log() == nullptr)) continue;
    let_configs_take_effect(walk);
    const Json spec = draw_batch(entry, *partition.topic);
    walk.entry_of(request.topics, *partition.topic, "Name", request.version >= 13)["PartitionData"].push_back(
        {{"Index", partition.index}, {"Records", "$batch." + walk.script.batch(spec)}});
    request.partitions.push_back(partition);
    if (partition.log() != nullptr && !is_refused)
      note_appended(walk, partition, note_stored(*partition.log(), spec).bytes);
  }
  return request;
}

}  // namespace

void produce(Walk& walk, Chooser& choose) {
  const bool is_refused = choose.one_in(25) && walk.teaches("produce-acks");
  const int acks = choose.among({-1, 1});
  const DrawnProduce request = draw_produce(walk, choose, is_refused);
  if (request.partitions.empty()) return;
  walk.script.send("Produce", request.version, request.body(is_refused ? 2 : acks), Walk::connection(choose));
  await_woken_fetches(walk);
}

void produce_unacknowledged(Walk& walk, Chooser& choose) {
  const DrawnProduce request = draw_produce(walk, choose);
  if (request.partitions.empty()) return;
  const std::string connection = Walk::connection(choose);
  Json& step = walk.script.send("Produce", request.version, request.body(0), connection);
  if (request.has_unknown()) {
    walk.script.add({{"disconnect", connection}});
  } else {
    step["as"] = walk.script.new_name("unanswered");
    walk.script.send("DescribeTopicPartitions", 0, {{"Topics", just({{"Name", request.partitions[0].topic->name()}})}},
                     connection)["note"] = "its reply shows that the Produce is done";
  }
  await_woken_fetches(walk);
}

void read_disk(Walk& walk, Chooser& choose) {
  const Partition partition = walk.topics.pick_partition(choose);
  if (partition.log() == nullptr || partition.log()->batches.empty()) return;
  walk.script.add({{"disk", {{"topic", partition.topic->symbol}, {"partition", partition.index}}}});
}

}  // namespace tester::walk
