#include "tester/remote/set_up.hpp"

#include <fmt/format.h>

#include "tester/course/paths.hpp"
#include "tester/judge/records.hpp"
#include "tester/play/ask.hpp"
#include "tester/remote/admin_requests.hpp"
#include "tester/remote/own_names.hpp"

namespace tester {
namespace {

[[noreturn]] void refuse_taken_name(std::string_view kind, const Json& name) {
  throw RigError(
      fmt::format("the broker has a {} {} already, which is a name that this seed draws. Give another --seed.", kind,
                  to_text(name)));
}

Json configs_to_create(const TopicSpec& topic, const Symbols& symbols) {
  constexpr const char* future_limit = "message.timestamp.after.max.ms";
  Json configs = Json::array();
  for (const auto& config : topic.configs.items())
    configs.push_back({{"Name", config.key()}, {"Value", plain_text(config.value())}});
  // A case's records, seeded or produced, are dated 2023.
  const bool has_records = !symbols.owner().batches.empty() || symbols.owner().has_storm();
  if (has_records && !topic.configs.contains("retention.ms"))
    configs.push_back({{"Name", "retention.ms"}, {"Value", "-1"}});
  // And a batch that must never grow old is dated 2100, which Produce refuses unless the topic allows it.
  const auto is_dated = [&](const std::string& batch) {
    const Json& spec = symbols.owner().batches[batch];
    return spec.contains("timestamp") || spec.contains("timestamp_deltas");
  };
  const bool has_dates =
      std::ranges::any_of(topic.log, [&](const auto& log) { return std::ranges::any_of(log.second, is_dated); });
  if (has_dates && !topic.configs.contains(future_limit))
    configs.push_back({{"Name", future_limit}, {"Value", std::to_string(std::numeric_limits<std::int64_t>::max())}});
  return configs;
}

// Returns once every partition has a leader.
void create_topic(World& world, const TopicSpec& topic, Symbols& symbols) {
  const std::string name = symbols.topic_name(topic.symbol);
  const Json wanted{{"Name", name},
                    {"NumPartitions", topic.partitions},
                    {"ReplicationFactor", 1},
                    {"Configs", configs_to_create(topic, symbols)}};
  require_success(ask(world, "CreateTopics", 5, {{"Topics", Json::array({wanted})}, {"TimeoutMs", admin_timeout_ms}}),
                  "Topics.ErrorCode", "create a topic");

  const Json described =
      describe_named_topics(world, Json::array({name}), {{"Topics.Partitions", {{"count", topic.partitions}}}});
  symbols.set("id." + topic.symbol, described["Topics"][0]["TopicId"]);
  symbols.set("id64." + topic.symbol, symbols.topic_id(topic.symbol).to_base64());
  Json partitions = Json::array();
  for (std::int32_t index = 0; index < topic.partitions; ++index)
    partitions.push_back({{"PartitionIndex", index}, {"Timestamp", -1}});
  ask(world, "ListOffsets", 4,
      {{"ReplicaId", -1}, {"Topics", Json::array({{{"Name", name}, {"Partitions", partitions}}})}},
      {{"Topics.Partitions.ErrorCode", 0}});
}

void produce_seeded_batches(World& world, const TopicSpec& topic, Symbols& symbols) {
  const std::string name = symbols.topic_name(topic.symbol);
  for (const auto& [index, batches] : topic.log) {
    for (const std::string& batch : batches) {
      const Json data{
          {"Name", name},
          {"PartitionData", Json::array({{{"Index", index}, {"Records", protocol::to_hex(symbols.batch(batch))}}})}};
      const Json reply =
          ask(world, "Produce", 8, {{"Acks", -1}, {"TimeoutMs", admin_timeout_ms}, {"TopicData", Json::array({data})}});
      require_success(reply, "Responses.PartitionResponses.ErrorCode", "produce a seeded batch");
    }
  }
}

void set_group_configs(World& world, const Json& group, const Json& configs) {
  alter_group_configs(world, group, configs, ConfigOperation::set);
  // A broker may apply a change a moment after it has acknowledged it.
  for (const auto& config : configs.items()) {
    describe_group_configs(world, group, Json::array({config.key()}),
                           {{"Results.Configs.Value", plain_text(config.value())}});
  }
}

}  // namespace

void require_free_names(World& world, const Symbols& symbols) {
  const Json existing = describe_named_topics(world, own_topics(symbols));
  for (const Json* taken : select(existing, "Topics[ErrorCode=0].Name")) refuse_taken_name("topic", *taken);
  const Json groups = own_groups(symbols);
  const Json listed = groups.empty() ? Json::object() : ask(world, "ListGroups", 2, Json::object());
  for (const Json* taken : select(listed, "Groups.GroupId")) {
    if (std::find(groups.begin(), groups.end(), *taken) != groups.end()) refuse_taken_name("group", *taken);
  }
}

void set_up_case(World& world, Symbols& symbols) {
  symbols.set(seed_was_produced, true);
  for (const TopicSpec& topic : symbols.owner().topics) {
    if (!topic.seeded) continue;
    create_topic(world, topic, symbols);
    produce_seeded_batches(world, topic, symbols);
  }
  for (const auto& group : symbols.owner().group_configs.items())
    set_group_configs(world, *symbols.find("group." + group.key()), group.value());
}

}  // namespace tester
