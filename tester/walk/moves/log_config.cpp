#include "tester/walk/moves/log_config.hpp"

#include "tester/walk/moves/config_keys.hpp"
#include "tester/walk/moves/deletion.hpp"
#include "tester/walk/moves/seeding.hpp"

namespace tester::walk {
namespace {

constexpr const char* thirty_years_ms = "946080000000";

struct LogKey {
  std::string name;
  std::string needs;                // a stage
  std::vector<std::string> values;  // none if it is only deleted. The plainest batches have 86, 111 and 136 bytes
};

std::vector<LogKey> changeable_log_keys() {
  return {{"max.message.bytes", "batch-validation", {"136", "185", "300", "5000"}},
          {"cleanup.policy", "batch-validation", {"compact", "compact,delete", "delete"}},
          {"cleanup.policy", "delete-records", {"compact,delete", ""}},
          {"message.timestamp.type", "batch-validation", {"LogAppendTime", "CreateTime"}},
          {"segment.ms", "segments", {"300", "100", "600", "604800000"}}};
}

void seed_config(Walk& walk, Chooser& choose, Topic& topic, const LogKey& key, int chances_in_eight) {
  const bool is_set = choose.below(8) >= 8 - chances_in_eight;
  const std::string value = choose.among(key.values);
  if (is_set && walk.teaches(key.needs))
    walk.script.topics[topic.symbol]["configs"][key.name] = topic.configs[key.name] = value;
}

void change_one_config_each(Walk& walk, Chooser& choose, const std::vector<LogKey>& keys) {
  Json resources = Json::array();
  std::vector<Topic*> changed;
  for (Chooser& entry : choose.some(2)) {
    Topic& topic = walk.topics.pick(entry);
    const LogKey key = entry.among(keys);
    if (!topic.exists() || std::ranges::count(changed, &topic) > 0 || !walk.teaches(key.needs)) continue;
    const Configs before = topic.configs;
    Json edit{{"Name", key.name}, {"ConfigOperation", 1}, {"Value", nullptr}};
    if ((entry.one_in(2) || key.values.empty()) && before.contains(key.name)) {
      topic.configs.erase(key.name);
    } else if (key.values.empty()) {
      continue;
    } else {
      edit.update({{"ConfigOperation", 0}, {"Value", topic.configs[key.name] = entry.among(key.values)}});
    }
    if (!is_retention_certain(walk, topic)) {
      topic.configs = before;
      continue;
    }
    changed.push_back(&topic);
    resources.push_back({{"ResourceType", topic_resource}, {"ResourceName", topic.name()}, {"Configs", just(edit)}});
  }
  if (changed.empty()) return;
  walk.script.send("IncrementalAlterConfigs", 1, {{"Resources", resources}}, Walk::connection(choose));
  await_retention(walk);
  walk.are_configs_in_flight = true;
}

}  // namespace

LogConfig log_config_of(const Walk& walk, const Topic& topic) {
  const auto number = [&](const std::string& key, std::int64_t otherwise) -> std::int64_t {
    return topic.configs.contains(key) ? std::stoll(topic.configs.at(key)) : otherwise;
  };
  const Json& settings = walk.script.settings;
  const std::string policy = own_value(topic.configs, "cleanup.policy").value_or("delete");
  return {.max_message_bytes = number("max.message.bytes", settings.value("message.max.bytes", 1'048'588)),
          .segment_bytes = number("internal.segment.bytes", number("segment.bytes", 1'073'741'824)),
          .segment_ms = number("segment.ms", settings.value("log.roll.ms", 604'800'000)),
          .retention_bytes = number("retention.bytes", no_limit),
          .retention_ms = number("retention.ms", no_limit),
          .earliest_time = clock_time - number("message.timestamp.before.max.ms", clock_time),
          .latest_time = clock_time + number("message.timestamp.after.max.ms", 3'600'000),
          .compacts = policy.find("compact") != std::string::npos,
          .deletes = policy.find("delete") != std::string::npos,
          .stamps = topic.config("message.timestamp.type") == "LogAppendTime"};
}

void prepare_for_rolling(Walk& walk) {
  walk.do_logs_roll = true;
  walk.script.rules.push_back({{"api", "Produce"},
                               {"field", "*.BatchIndexErrorMessage"},
                               {"is", "ignored"},
                               {"varies", true},
                               {"reason", "The text is for people, and Kafka's tells the time."}});
  // The course leaves compaction out, so Kafka's cleaner must find every record too young.
  walk.script.settings["log.cleaner.min.compaction.lag.ms"] = 9'000'000'000'000;
  if (!walk.teaches("retention")) return;
  // In Kafka it is the cleaner that applies retention to a topic which is compacted too.
  walk.script.settings.update(
      {{"log.retention.check.interval.ms", 10}, {"log.initial.task.delay.ms", 0}, {"log.cleaner.backoff.ms", 50}});
}

void set_log_defaults(Walk& walk, Chooser& choose) {
  if (choose.one_in(4)) walk.script.settings["message.max.bytes"] = 186;
  if (choose.one_in(4) && walk.teaches("segments")) walk.script.settings["log.roll.ms"] = 500;
}

// The lessons do not ask that a request can set the last four of these.
void seed_configured_topic(Walk& walk, Chooser& choose) {
  const std::vector<Topic> before = walk.topics.all();
  seed_topic(walk, choose);
  for (std::size_t at = 0; at < before.size(); ++at) {
    Topic& topic = walk.topics.all()[at];
    if (before[at].exists() || !topic.exists()) continue;
    for (const LogKey& key : changeable_log_keys()) seed_config(walk, choose, topic, key, 1);
    seed_config(walk, choose, topic, {"internal.segment.bytes", "segments", {"222", "333", "500", "900"}}, 6);
    seed_config(walk, choose, topic, {"index.interval.bytes", "indexes", {"0", "86", "111", "200"}}, 7);
    seed_config(walk, choose, topic, {"message.timestamp.before.max.ms", "batch-validation", {thirty_years_ms}}, 1);
    seed_config(walk, choose, topic, {"message.timestamp.after.max.ms", "batch-validation", {"9000000000000"}},
                walk.teaches("restart") ? 6 : 2);
  }
}

void change_log_configs(Walk& walk, Chooser& choose) {
  std::vector<LogKey> keys = changeable_log_keys();
  keys.push_back({"internal.segment.bytes", "segments", {}});
  change_one_config_each(walk, choose, keys);
}

void change_retention(Walk& walk, Chooser& choose) {
  change_one_config_each(walk, choose,
                         {{"retention.bytes", "retention", {"222", "0", "86", "111", "500", "900", "-1"}},
                          {"retention.ms", "retention", {thirty_years_ms, thirty_years_ms, "-1"}}});
}

}  // namespace tester::walk
