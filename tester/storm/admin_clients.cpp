#include "tester/storm/admin_clients.hpp"

#include <fmt/format.h>

#include "tester/storm/promises/admin.hpp"

namespace tester::storms {
namespace {

constexpr const char* create_topics_api = "CreateTopics v7";
constexpr const char* delete_topics_api = "DeleteTopics v6";
constexpr const char* create_partitions_api = "CreatePartitions v3";
constexpr const char* describe_topic_api = "Metadata v12";
constexpr const char* edit_configs_api = "IncrementalAlterConfigs v1";
constexpr const char* replace_configs_api = "AlterConfigs v2";
constexpr const char* describe_configs_api = "DescribeConfigs v4";

Move for_one_topic(const char* api, const Json& topic) {
  return {api, {{"Topics", Json::array({topic})}, {"TimeoutMs", 30'000}}};
}

Move for_one_resource(const char* api, const ConfigResource& resource, const char* key, const Json& value) {
  const Json entry{{"ResourceType", resource.type}, {"ResourceName", resource.name}, {key, value}};
  return {api, {{"Resources", Json::array({entry})}}};
}

Json config_list(const std::vector<ConfigEdit>& edits, bool has_operations) {
  Json list = Json::array();
  for (const ConfigEdit& edit : edits) {
    list.push_back({{"Name", edit.key}, {"Value", edit.value}});
    if (has_operations) list.back()["ConfigOperation"] = edit.operation;
    if (edit.operation == ConfigOperation::remove) list.back()["Value"] = nullptr;
  }
  return list;
}

}  // namespace

std::vector<std::string> admin_apis() {
  return {create_topics_api, delete_topics_api,   create_partitions_api, describe_topic_api,
          edit_configs_api,  replace_configs_api, describe_configs_api};
}

ConfigEdit harmless_edit(Dice& dice, const std::string& topic_key) {
  return {topic_key, std::to_string(dice.between(10'000'000, 99'999'999))};
}

Move create_topic(const std::string& name, std::int64_t partitions, const std::vector<ConfigEdit>& configs) {
  return for_one_topic(create_topics_api, {{"Name", name},
                                           {"NumPartitions", partitions},
                                           {"ReplicationFactor", 1},
                                           {"Configs", config_list(configs, false)}});
}

Move delete_topic(const std::string& name) { return for_one_topic(delete_topics_api, {{"Name", name}}); }

Move delete_topic_by_id(const std::string& id) {
  return for_one_topic(delete_topics_api, {{"Name", nullptr}, {"TopicId", id}});
}

Move grow_topic(const std::string& name, std::int64_t count) {
  return for_one_topic(create_partitions_api, {{"Name", name}, {"Count", count}, {"Assignments", nullptr}});
}

Move describe_topic(const std::string& name, bool may_create) {
  const Json topic{{"Name", name}};
  return {describe_topic_api, {{"Topics", Json::array({topic})}, {"AllowAutoTopicCreation", may_create}}};
}

Move edit_configs(const ConfigResource& resource, const std::vector<ConfigEdit>& edits) {
  return for_one_resource(edit_configs_api, resource, "Configs", config_list(edits, true));
}

Move replace_configs(const ConfigResource& resource, const std::vector<ConfigEdit>& configs) {
  return for_one_resource(replace_configs_api, resource, "Configs", config_list(configs, false));
}

Move describe_configs(const ConfigResource& resource) {
  const Json keys = resource.type == ResourceType::topic
                        ? Json::array({"cleanup.policy", "max.message.bytes", "retention.bytes", "segment.ms"})
                        : Json::array({"share.auto.offset.reset", "share.delivery.count.limit"});
  return for_one_resource(describe_configs_api, resource, "ConfigurationKeys", keys);
}

Move validating_only(Move move) {
  move.body["ValidateOnly"] = true;
  return move;
}

Auditor::Auditor(Storm& storm)
    : storm_(storm), client_(storm.client(auditor_name)), marker_{ResourceType::group, storm.names("marker").front()} {}

Task<> Auditor::catch_up() {
  Client& marker = storm_.client("marker");
  const ConfigEdit mark{"share.auto.offset.reset",
                        fmt::format("by_duration:PT{}S", storm_.history().operations.size())};
  const Call call = send_move(marker, edit_configs(marker_, {mark}));
  co_await call;
  const auto shows_it = [&mark](const Operation& read) {
    return own_configs_in(read.reply.at("Results").at(0))[mark.key].contains(mark.value);
  };
  Task<const Operation*> wait =
      repeat_until(storm_, marker, describe_configs(marker_), shows_it, "A config that has been set is shown.");
  co_await wait;
}

Task<ShownTopic> Auditor::look_at(std::string topic) {
  const Call call = send_move(client_, describe_topic(topic));
  const Operation& metadata = co_await call;
  const Json& entry = metadata.reply.at("Topics").at(0);
  if (entry.at("ErrorCode") != 0) co_return ShownTopic();
  const ShownTopic shown{entry.at("TopicId"), std::ssize(entry.at("Partitions"))};
  storm_.note_topic(topic, shown.id);
  co_return shown;
}

Task<> Auditor::look_at_configs(ConfigResource resource) {
  const Call call = send_move(client_, describe_configs(resource));
  co_await call;
}

}  // namespace tester::storms
