#include "tester/remote/remote_world.hpp"

#include <fmt/format.h>

#include "tester/course/paths.hpp"
#include "tester/judge/records.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/remote/remove_groups.hpp"
#include "tester/run/ask.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr int broker_resource_type = 4;
constexpr int group_resource_type = 32;
constexpr int group_config_source = 8;
constexpr int set_config = 0;
constexpr int delete_config = 1;
constexpr const char* future_limit = "message.timestamp.after.max.ms";
constexpr int admin_timeout_ms = 30'000;

void require_success(const Json& reply, const std::string& path, std::string_view action) {
  for (const Json* code : select(reply, path)) {
    if (*code != 0)
      throw BrokerFault(fmt::format("the tester could not {}: error {} ({})", action, to_text(*code),
                                    protocol::name_of(protocol::ErrorCode{code->get<std::int16_t>()})));
  }
}

Json describe_named_topics(World& world, const Json& names, Json until = Json::object()) {
  Json topics = Json::array();
  for (const Json& name : names) topics.push_back({{"Name", name}});
  return ask(world, "Metadata", 12, {{"Topics", topics}, {"AllowAutoTopicCreation", false}}, std::move(until));
}

Json alter_group(World& world, const Json& group, const Json& configs, int operation) {
  Json changes = Json::array();
  for (const auto& config : configs.items()) {
    changes.push_back({{"Name", config.key()}, {"ConfigOperation", operation}, {"Value", plain_text(config.value())}});
  }
  return ask(world, "IncrementalAlterConfigs", 1,
             {{"Resources",
               Json::array({{{"ResourceType", group_resource_type}, {"ResourceName", group}, {"Configs", changes}}})}});
}

bool sets_configs(const Case& each) {
  return !each.group_configs.empty() || std::ranges::any_of(each.steps, [](const Step& step) {
    return step.request != nullptr && step.request->name.ends_with("AlterConfigsRequest");
  });
}

// They outlive the group.
void remove_group_configs(World& world, const Json& group) {
  const Json resource{{"ResourceType", group_resource_type}, {"ResourceName", group}, {"ConfigurationKeys", nullptr}};
  const Json described = ask(world, "DescribeConfigs", 4, {{"Resources", Json::array({resource})}});
  Json configs = Json::object();
  for (const Json* name : select(described, fmt::format("Results.Configs[ConfigSource={}].Name", group_config_source)))
    configs[plain_text(*name)] = "";
  if (!configs.empty())
    require_success(alter_group(world, group, configs, delete_config), "Responses.ErrorCode",
                    "remove a group's configs");
}

// A name that a case spells out could be somebody else's topic, unless no topic can have it.
bool could_be_a_strangers(const TopicSpec& topic) {
  constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-";
  return topic.pinned_name && topic.pinned_name->find_first_not_of('.') != std::string::npos &&
         topic.pinned_name->find_first_not_of(allowed) == std::string::npos;
}

}  // namespace

RemoteWorld::RemoteWorld(BrokerAddress address, Millis reply_timeout)
    : SocketWorld(reply_timeout), address_(std::move(address)) {
  std::string why;
  if (!Socket::connect(address_.host, address_.port, std::chrono::steady_clock::now() + reply_timeout, &why)) {
    throw RigError(fmt::format("cannot connect to {}: {}", address_.to_string(), why));
  }
  const Json metadata = describe_named_topics(*this, Json::array());
  if (metadata["Brokers"].size() != 1) {
    throw RigError(fmt::format("{} has {}; the recordings are of a cluster of one", address_.to_string(),
                               counted(metadata["Brokers"].size(), "broker")));
  }
  const Json& broker = metadata["Brokers"][0];
  identity_ = {broker["Host"], broker["Port"], broker["NodeId"], plain_text(metadata["ClusterId"])};
}

RemoteWorld::~RemoteWorld() {
  if (!symbols_) return;
  const InterruptsDeferred until_it_is_done;
  try {
    remove_own_things();
  } catch (const std::exception& error) {
    fmt::print(stderr, "warning: the topics {} and groups {} may be left behind: {}\n", to_text(own_names("topic.")),
               to_text(own_names("group.")), printable(error.what()));
  }
}

World::Link RemoteWorld::connect() {
  std::string why;
  auto socket = Socket::connect(address_.host, address_.port, instant_of(now() + patience()), &why);
  if (!socket)
    throw BrokerFault(fmt::format("no further connection was accepted on {}: {}", address_.to_string(), why));
  return adopt(std::move(*socket));
}

std::string RemoteWorld::why_not(const Case& each) {
  if (std::ranges::any_of(
          each.steps, [](const Step& step) { return step.action == Action::stop || step.action == Action::restart; }))
    return "it needs a restart";
  if (each.prepared) return "it needs a prepared metadata log";
  if (std::ranges::any_of(each.topics, could_be_a_strangers))
    return "it needs a prepared log directory, with no topics but its own";
  return why_settings_differ(each.settings);
}

// A broker that says it has the settings already can run the case.
std::string RemoteWorld::why_settings_differ(const Json& settings) {
  if (settings.empty()) return "";
  Json described;
  try {
    const Json resource{{"ResourceType", broker_resource_type},
                        {"ResourceName", std::to_string(identity_.node_id)},
                        {"ConfigurationKeys", nullptr}};
    described = ask(*this, "DescribeConfigs", 4, {{"Resources", Json::array({resource})}});
  } catch (const BrokerFault&) {
    described = Json::object();
  }
  std::vector<std::string> unmet;
  for (const auto& setting : settings.items()) {
    const std::string value = plain_text(setting.value());
    if (!all_hold({{fmt::format("Results.Configs[Name={}].Value", setting.key()), value}}, described))
      unmet.push_back(setting.key() + "=" + value);
  }
  if (unmet.empty()) return "";
  return fmt::format("it needs the broker setting{} {}", unmet.size() > 1 ? "s" : "", fmt::join(unmet, ", "));
}

Json RemoteWorld::own_names(std::string_view kind) const {
  Json names = Json::array();
  for (const auto& entry : symbols_->values()) {
    const auto is_pinned = [&](const TopicSpec& topic) {
      return topic.pinned_name && "topic." + topic.symbol == entry.first;
    };
    if (entry.first.starts_with(kind) && std::ranges::none_of(symbols_->owner().topics, is_pinned))
      names.push_back(entry.second);
  }
  // A case may also create a topic whose name it builds around a drawn one.
  for (const Step& step : symbols_->owner().steps) {
    if (kind != "topic." || step.request == nullptr || step.api() != protocol::ApiKey::create_topics) continue;
    for (const Json* written : select(step.body, "Topics.Name")) {
      const auto name = symbols_->try_resolve(*written);
      if (name && *name != *written && std::find(names.begin(), names.end(), *name) == names.end())
        names.push_back(*name);
    }
  }
  return names;
}

Symbols& RemoteWorld::seed(const StageCases& stage, const Case& each, Seed seed) {
  symbols_.emplace(stage, each, seed, identity_);
  const Json names = own_names("topic.");
  const Json groups = own_names("group.");
  auto unsure = std::exchange(symbols_, std::nullopt);
  const Json existing = describe_named_topics(*this, names);
  for (const Json* taken : select(existing, "Topics[ErrorCode=0].Name")) {
    throw RigError(
        fmt::format("the broker has a topic {} already, which is a name that this seed draws. Give another --seed.",
                    to_text(*taken)));
  }
  const Json listed = groups.empty() ? Json::object() : ask(*this, "ListGroups", 2, Json::object());
  for (const Json* taken : select(listed, "Groups.GroupId")) {
    if (std::find(groups.begin(), groups.end(), *taken) == groups.end()) continue;
    throw RigError(
        fmt::format("the broker has a group {} already, which is a name that this seed draws. Give another --seed.",
                    to_text(*taken)));
  }
  symbols_ = std::move(unsure);
  symbols_->set(seed_was_produced, true);
  for (const TopicSpec& topic : each.topics) {
    if (topic.seeded) create_topic(topic);
  }
  for (const auto& group : each.group_configs.items()) {
    const Json& name = *symbols_->find("group." + group.key());
    require_success(alter_group(*this, name, group.value(), set_config), "Responses.ErrorCode",
                    "set a group's configs");
    // A broker may apply a change a moment after it has acknowledged it.
    for (const auto& config : group.value().items()) {
      const Json resource{{"ResourceType", group_resource_type},
                          {"ResourceName", name},
                          {"ConfigurationKeys", Json::array({config.key()})}};
      ask(*this, "DescribeConfigs", 4, {{"Resources", Json::array({resource})}},
          {{"Results.Configs.Value", plain_text(config.value())}});
    }
  }
  return *symbols_;
}

void RemoteWorld::create_topic(const TopicSpec& topic) {
  const std::string name = symbols_->topic_name(topic.symbol);
  Json configs = Json::array();
  for (const auto& config : topic.configs.items())
    configs.push_back({{"Name", config.key()}, {"Value", plain_text(config.value())}});
  // The seeded records are dated 2023.
  if (!topic.log.empty() && !topic.configs.contains("retention.ms"))
    configs.push_back({{"Name", "retention.ms"}, {"Value", "-1"}});
  // And a batch that must never grow old is dated 2100, which Produce refuses unless the topic allows it.
  const auto is_dated = [&](const std::string& batch) {
    return symbols_->owner().batches[batch].contains("timestamp");
  };
  const bool has_dates =
      std::ranges::any_of(topic.log, [&](const auto& log) { return std::ranges::any_of(log.second, is_dated); });
  if (has_dates && !topic.configs.contains(future_limit))
    configs.push_back({{"Name", future_limit}, {"Value", std::to_string(std::numeric_limits<std::int64_t>::max())}});
  const Json wanted{
      {"Name", name}, {"NumPartitions", topic.partitions}, {"ReplicationFactor", 1}, {"Configs", configs}};
  require_success(ask(*this, "CreateTopics", 5, {{"Topics", Json::array({wanted})}, {"TimeoutMs", admin_timeout_ms}}),
                  "Topics.ErrorCode", "create a topic");

  const Json described =
      describe_named_topics(*this, Json::array({name}), {{"Topics.Partitions", {{"count", topic.partitions}}}});
  symbols_->set("id." + topic.symbol, described["Topics"][0]["TopicId"]);
  symbols_->set("id64." + topic.symbol, symbols_->topic_id(topic.symbol).to_base64());
  Json partitions = Json::array();
  for (std::int32_t index = 0; index < topic.partitions; ++index)
    partitions.push_back({{"PartitionIndex", index}, {"Timestamp", -1}});
  ask(*this, "ListOffsets", 4,
      {{"ReplicaId", -1}, {"Topics", Json::array({{{"Name", name}, {"Partitions", partitions}}})}},
      {{"Topics.Partitions.ErrorCode", 0}});

  for (const auto& [index, batches] : topic.log) {
    for (const std::string& batch : batches) {
      const Json data{
          {"Name", name},
          {"PartitionData", Json::array({{{"Index", index}, {"Records", protocol::to_hex(symbols_->batch(batch))}}})}};
      const Json reply =
          ask(*this, "Produce", 8, {{"Acks", -1}, {"TimeoutMs", admin_timeout_ms}, {"TopicData", Json::array({data})}});
      require_success(reply, "Responses.PartitionResponses.ErrorCode", "produce a seeded batch");
    }
  }
}

void RemoteWorld::remove_own_things() {
  close_connections();
  // Groups go first, while the topics that their state refers to are still there. Whatever comes of it, topics go too.
  std::exception_ptr groups_failure;
  try {
    const Json groups = own_names("group.");
    for (const Json& group : sets_configs(symbols_->owner()) ? groups : Json::array())
      remove_group_configs(*this, group);
    if (!groups.empty()) remove_groups(*this, groups);
  } catch (const BrokerFault&) {
    groups_failure = std::current_exception();
  }
  if (const Json topics = own_names("topic."); !topics.empty()) {
    const Json reply = ask(*this, "DeleteTopics", 4, {{"TopicNames", topics}, {"TimeoutMs", admin_timeout_ms}});
    // Some of the names were never meant to exist.
    for (const Json* code : select(reply, "Responses.ErrorCode")) {
      if (*code != static_cast<int>(protocol::ErrorCode::unknown_topic_or_partition) &&
          *code != static_cast<int>(protocol::ErrorCode::invalid_topic_exception))
        require_success({{"ErrorCode", *code}}, "ErrorCode", "delete a topic");
    }
  }
  if (groups_failure) std::rethrow_exception(groups_failure);
}

}  // namespace tester
