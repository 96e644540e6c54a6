#include "tester/walk/moves/catching_up.hpp"

#include "tester/walk/moves/config_keys.hpp"

namespace tester::walk {
namespace {

void list_offsets_until(Walk& walk, const std::vector<Topic*>& topics, int error_code) {
  if (topics.empty()) return;
  Json asked = Json::array();
  for (const Topic* topic : topics) {
    for (std::size_t index = 0; index < std::max<std::size_t>(topic->logs.size(), 1); ++index)
      entry_with(asked, "Name", topic->name())["Partitions"].push_back({{"PartitionIndex", index}, {"Timestamp", -1}});
  }
  walk.script.send("ListOffsets", 7,
                   {{"ReplicaId", -1}, {"Topics", asked}})["until"] = {{"Topics.Partitions.ErrorCode", error_code}};
  walk.are_configs_in_flight = false;
}

}  // namespace

void wait_until_served(Walk& walk, const std::vector<Topic*>& topics) { list_offsets_until(walk, topics, 0); }

void wait_until_gone(Walk& walk, const std::vector<Topic*>& topics) {
  constexpr int unknown_topic_or_partition = 3;
  list_offsets_until(walk, topics, unknown_topic_or_partition);
}

void wait_until_described(Walk& walk, const Json& resource, const std::string& key,
                          const std::optional<std::string>& value) {
  const int own_source = resource["ResourceType"] == topic_resource ? 1 : 8;
  Json asked = resource;
  asked["ConfigurationKeys"] = just(key);
  Json until{{"Results.Configs.ConfigSource", value ? Json(own_source) : Json{{"not", own_source}}}};
  if (value)
    until["Results.Configs.Value"] =
        value->find(',') == std::string::npos ? Json(*value) : Json{{"one_of", both_policies()}};
  walk.script.send("DescribeConfigs", 4, {{"Resources", just(asked)}})["until"] = until;
  walk.are_configs_in_flight = false;
}

void wait_for_all_changes(Walk& walk) {
  Json& bystander = walk.script.topics["z"] = Json::object();
  // A drawn name would sort among fixed ones differently under each seed.
  if (!walk.topics.all()[0].pinned_name.empty()) bystander["name"] = "zero";
  const Json resource{{"ResourceType", topic_resource}, {"ResourceName", "$topic.z"}};
  const std::string value = std::to_string(1'000'000'000 + walk.script.size());
  Json change = resource;
  change["Configs"] = just({{"Name", "retention.bytes"}, {"ConfigOperation", 0}, {"Value", value}});
  walk.script.send("IncrementalAlterConfigs", 1, {{"Resources", just(change)}})["note"] =
      "once this shows, Kafka obeys the changes before it";
  wait_until_described(walk, resource, "retention.bytes", value);
}

void let_configs_take_effect(Walk& walk) {
  if (walk.are_configs_in_flight) wait_for_all_changes(walk);
}

}  // namespace tester::walk
