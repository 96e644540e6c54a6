#include "tester/run/settle.hpp"

#include "tester/course/paths.hpp"
#include "tester/run/player.hpp"

namespace tester {
namespace {

// Each request is a case of one step, which repeats until its conditions hold.
Json ask_until(World& world, const StageCases& stage, std::string_view api, protocol::Version version, Json body,
               Json until) {
  Case question{.name = "settle"};
  question.steps.push_back({.number = 1,
                            .request = protocol::find_schema(std::string(api) + "Request"),
                            .version = version,
                            .header = Json::object(),
                            .body = std::move(body),
                            .until = std::move(until)});
  question.steps.push_back({.action = Action::disconnect, .number = 2});
  Symbols symbols(stage, question, recording_seed, {});
  Transcript transcript;
  Json answer;
  play_case(world, symbols, transcript, [&](const Step& step) {
    if (!transcript.back().is_reply_to(step.api()))
      throw BrokerFault("--settle needs a broker that serves " + std::string(api));
    answer = transcript.back().reply.body;
    return true;
  });
  return answer;
}

void wait_for_leaders(World& world, const StageCases& stage) {
  const Json metadata =
      ask_until(world, stage, "Metadata", 12, {{"Topics", nullptr}}, {{"Brokers", {{"count", {{"at_least", 1}}}}}});
  Json topics = Json::array();
  for (const Json& topic : metadata["Topics"]) {
    Json partitions = Json::array();
    for (const Json& partition : topic["Partitions"])
      partitions.push_back({{"PartitionIndex", partition["PartitionIndex"]}, {"Timestamp", -1}});
    if (!partitions.empty()) topics.push_back({{"Name", topic["Name"]}, {"Partitions", partitions}});
  }
  if (topics.empty()) return;
  ask_until(world, stage, "ListOffsets", 7, {{"ReplicaId", -1}, {"Topics", topics}},
            {{"Topics.Partitions.ErrorCode", 0}});
}

bool sends_api_with(const StageCases& stage, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(stage.cases, [&](const Case& each) {
    return std::ranges::any_of(each.steps, [&](const Step& step) {
      return step.request != nullptr && std::ranges::any_of(words, [&](auto word) {
               return step.request->name.find(word) != std::string_view::npos;
             });
    });
  });
}

// The first lookup makes Kafka create the coordinator's topic.
void find_coordinator(World& world, const StageCases& stage, int key_type, const std::string& key) {
  ask_until(world, stage, "FindCoordinator", 6, {{"KeyType", key_type}, {"CoordinatorKeys", {key}}},
            {{"Coordinators.ErrorCode", 0}});
}

}  // namespace

void settle(World& world, const StageCases& stage) {
  constexpr int group_key = 0;
  constexpr int share_key = 2;
  const bool uses_groups =
      sends_api_with(stage, {"Group", "Share", "Heartbeat", "OffsetCommit", "OffsetFetch", "OffsetDelete"});
  if (uses_groups || sends_api_with(stage, {"Coordinator"})) find_coordinator(world, stage, group_key, "settle");
  if (sends_api_with(stage, {"Share"})) find_coordinator(world, stage, share_key, "settle:AAAAAAAAAAAAAAAAAAAAAg:0");
  wait_for_leaders(world, stage);
}

}  // namespace tester
