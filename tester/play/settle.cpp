#include "tester/play/settle.hpp"

#include "tester/play/ask.hpp"

namespace tester {
namespace {

void wait_for_leaders(World& world) {
  const Json metadata =
      ask(world, "Metadata", 12, {{"Topics", nullptr}}, {{"Brokers", {{"count", {{"at_least", 1}}}}}});
  Json topics = Json::array();
  for (const Json& topic : metadata["Topics"]) {
    Json partitions = Json::array();
    for (const Json& partition : topic["Partitions"])
      partitions.push_back({{"PartitionIndex", partition["PartitionIndex"]}, {"Timestamp", -1}});
    if (!partitions.empty()) topics.push_back({{"Name", topic["Name"]}, {"Partitions", partitions}});
  }
  if (topics.empty()) return;
  ask(world, "ListOffsets", 7, {{"ReplicaId", -1}, {"Topics", topics}}, {{"Topics.Partitions.ErrorCode", 0}});
}

bool sends_api_with(const StageCases& stage, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(stage.cases, [&](const Case& each) {
    return std::ranges::any_of(each.sends(), [&](const SendStep* send) {
      const std::string_view name = send->api.request->name;
      return std::ranges::any_of(words, [&](auto word) { return name.find(word) != std::string_view::npos; });
    });
  });
}

// The first lookup makes Kafka create the coordinator's topic.
void find_coordinator(World& world, int key_type, const std::string& key) {
  ask(world, "FindCoordinator", 6, {{"KeyType", key_type}, {"CoordinatorKeys", {key}}},
      {{"Coordinators.ErrorCode", 0}});
}

}  // namespace

void settle(World& world, const StageCases& stage) {
  constexpr int group_key = 0;
  constexpr int share_key = 2;
  const bool uses_groups =
      sends_api_with(stage, {"Group", "Share", "Heartbeat", "OffsetCommit", "OffsetFetch", "OffsetDelete"});
  if (uses_groups || sends_api_with(stage, {"Coordinator"})) find_coordinator(world, group_key, "settle");
  if (sends_api_with(stage, {"Share"})) find_coordinator(world, share_key, "settle:AAAAAAAAAAAAAAAAAAAAAg:0");
  wait_for_leaders(world);
}

}  // namespace tester
