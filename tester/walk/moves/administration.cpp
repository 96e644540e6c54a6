#include "tester/walk/moves/administration.hpp"

#include <fmt/format.h>

#include "tester/walk/moves/catching_up.hpp"
#include "tester/walk/moves/config_keys.hpp"
#include "tester/walk/moves/waiting.hpp"

namespace tester::walk {
namespace {

constexpr int admin_timeout_ms = 30'000;

// Every creation and deletion goes through these two, which keep the rest of the picture in step.
void note_created(Topic& topic, std::int32_t partitions, Configs configs = {}) {
  topic.logs.resize(partitions);
  topic.configs = std::move(configs);
  topic.id.clear();
}

// Kafka 4.4 has a bug here. A start that replays both the setting of a config and the deletion of its topic keeps the
// config, for the next topic of that name. Seeded configs are safe, since the first start puts them into a snapshot.
bool would_configs_come_back(const Walk& walk, const Topic& topic) {
  const Json seeded = walk.script.topics.value(topic.symbol, Json::object()).value("configs", Json::object());
  return !topic.configs.empty() && (topic.id != "$id." + topic.symbol || seeded.get<Configs>() != topic.configs);
}

// Call it before the step.
void note_deleted(Walk& walk, Topic& topic) {
  if (would_configs_come_back(walk, topic)) walk.may_restart = false;
  abandon_fetches_of(walk, topic);
  topic.logs.clear();
  topic.configs.clear();
}

void bind_new_id(Walk& walk, Json& creation, Topic& topic) {
  const std::string bound = walk.script.new_name("id");
  creation["bind"][bound] = fmt::format("Topics[Name={}].TopicId", topic.name());
  topic.id = "$bound." + bound;
}

struct Wish {
  Json entry;
  std::int32_t partitions = 0;  // 0 if it is refused
  Configs configs;
};

// It has one fault at most, since the lessons leave open which of two is named.
Wish draw_wish(Walk& walk, Chooser& choose, const Topic& topic) {
  const std::int32_t count = choose.among({1, 2, 3, -1, 12});
  Wish wish{{{"Name", topic.name()}, {"NumPartitions", count}, {"ReplicationFactor", choose.among({1, -1})}},
            count < 0 ? walk.num_partitions : count};
  if (choose.one_in(6) && count == 2) {
    wish.entry["NumPartitions"] = wish.entry["ReplicationFactor"] = -1;
    for (const int index : {1, 0})
      wish.entry["Assignments"].push_back({{"PartitionIndex", index}, {"BrokerIds", just("$broker.id")}});
  }
  const ConfigKey key = choose.among(topic_keys(walk));
  if (choose.one_in(2))
    wish.entry["Configs"] = just({{"Name", key.name}, {"Value", wish.configs[key.name] = choose.among(key.valid)}});

  if (topic.exists() || walk.topics.collides(topic)) return {wish.entry};
  if (!choose.one_in(6) || wish.entry.contains("Assignments")) return wish;
  const Json bad_configs = just({{"Name", key.name}, {"Value", choose.among(key.invalid)}});
  wish.entry.update(
      choose.among<Json>({{{"NumPartitions", 0}}, {{"ReplicationFactor", 2}}, {{"Configs", bad_configs}}}));
  return {wish.entry};
}

}  // namespace

void create_topics(Walk& walk, Chooser& choose) {
  const int version = walk.version(choose, "CreateTopics", 7);
  Json body{{"Topics", Json::array()}, {"TimeoutMs", admin_timeout_ms}};
  const bool is_dry_run = choose.one_in(8);
  if (is_dry_run) body["ValidateOnly"] = true;

  std::vector<Topic*> named, created;
  for (Chooser& entry : choose.some(3)) {
    Topic& topic = walk.topics.any(entry);
    // The lessons do not say what becomes of two names that collide within one request.
    const auto clashes = [&](const Topic* other) { return other == &topic || are_alike(*other, topic); };
    if (std::ranges::any_of(named, clashes)) continue;
    named.push_back(&topic);
    const Wish wish = draw_wish(walk, entry, topic);
    body["Topics"].push_back(wish.entry);
    if (entry.one_in(16) && wish.partitions > 0) {
      body["Topics"].push_back(wish.entry);
    } else if (wish.partitions > 0 && !is_dry_run) {
      note_created(topic, wish.partitions, wish.configs);
      created.push_back(&topic);
    }
  }
  Json& step = walk.script.send("CreateTopics", version, body, Walk::connection(choose));
  if (is_dry_run && version >= 7) {
    step["rules"] = just({{"field", "Topics.TopicId"},
                          {"is", "ignored"},
                          {"varies", true},
                          {"reason", "A dry run creates no topic, so any id will do."}});
  }
  for (Topic* topic : created) {
    if (version >= 7) bind_new_id(walk, step, *topic);
  }
  wait_until_served(walk, created);
}

void create_topic_on_demand(Walk& walk, Chooser& choose) {
  Topic& topic = walk.topics.any(choose);
  if (walk.topics.collides(topic)) return;
  walk.script.send("Metadata", walk.version(choose, "Metadata", 12),
                   {{"Topics", just({{"Name", topic.name()}})}, {"AllowAutoTopicCreation", true}},
                   Walk::connection(choose));
  if (topic.exists()) return;
  note_created(topic, walk.num_partitions);
  wait_until_served(walk, {&topic});
}

void add_partitions(Walk& walk, Chooser& choose) {
  const int version = walk.version(choose, "CreatePartitions", 3);
  Json body{{"Topics", Json::array()}, {"TimeoutMs", admin_timeout_ms}};
  const bool is_dry_run = choose.one_in(8);
  if (is_dry_run) body["ValidateOnly"] = true;

  std::vector<Topic*> named, grown;
  for (Chooser& entry : choose.some(3)) {
    Topic& topic = walk.topics.pick(entry);
    if (std::ranges::count(named, &topic) > 0 || topic.logs.size() > 12) continue;
    named.push_back(&topic);
    const std::int32_t more = entry.among({1, 1, 2, 0, -1});
    const std::int32_t count = std::max(static_cast<std::int32_t>(topic.logs.size()) + more, 1);
    Json assignments;
    if (entry.one_in(4) && more > 0) assignments = Json(more, Json{{"BrokerIds", just("$broker.id")}});
    body["Topics"].push_back({{"Name", topic.name()}, {"Count", count}, {"Assignments", assignments}});
    if (!topic.exists() || more <= 0 || is_dry_run) continue;
    topic.logs.resize(count);
    grown.push_back(&topic);
  }
  if (named.empty()) return;
  walk.script.send("CreatePartitions", version, body, Walk::connection(choose));
  wait_until_served(walk, grown);
}

void delete_topics(Walk& walk, Chooser& choose) {
  const int version = walk.version(choose, "DeleteTopics", 6);
  Json asked = Json::array();
  std::vector<Topic*> named, deleted;
  for (Chooser& entry : choose.some(2)) {
    Topic& topic = walk.topics.any(entry);
    if (std::ranges::count(named, &topic) > 0 || (walk.needs_restarts && would_configs_come_back(walk, topic)))
      continue;
    named.push_back(&topic);
    if (version < 6) {
      asked.push_back(topic.name());
    } else {
      asked.push_back(entry.one_in(2) ? Json{{"Name", nullptr}, {"TopicId", walk.id_of(topic)}}
                                      : Json{{"Name", topic.name()}});
    }
    if (topic.exists()) deleted.push_back(&topic);
  }
  // With no topic left, most other moves would only be refused.
  if (named.empty() || std::ssize(deleted) == std::ranges::count_if(walk.topics.all(), &Topic::exists)) return;
  for (Topic* topic : deleted) note_deleted(walk, *topic);
  walk.script.send("DeleteTopics", version,
                   {{version < 6 ? "TopicNames" : "Topics", asked}, {"TimeoutMs", admin_timeout_ms}},
                   Walk::connection(choose));
  wait_until_gone(walk, deleted);
}

void recreate_topic(Walk& walk, Chooser& choose) {
  Topic& topic = walk.topics.pick(choose);
  if (!topic.exists() || (walk.needs_restarts && would_configs_come_back(walk, topic))) return;
  delete_topic(walk, topic);
  create_topic(walk, choose, topic);
}

void delete_topic(Walk& walk, Topic& topic) {
  note_deleted(walk, topic);
  walk.script.send("DeleteTopics", 5, {{"TopicNames", just(topic.name())}, {"TimeoutMs", admin_timeout_ms}});
  wait_until_gone(walk, {&topic});
}

void create_topic(Walk& walk, Chooser& choose, Topic& topic) {
  note_created(topic, choose.among({1, 2, 3}));
  const Json wish{{"Name", topic.name()}, {"NumPartitions", topic.logs.size()}, {"ReplicationFactor", 1}};
  bind_new_id(walk, walk.script.send("CreateTopics", 7, {{"Topics", just(wish)}, {"TimeoutMs", admin_timeout_ms}}),
              topic);
  wait_until_served(walk, {&topic});
}

}  // namespace tester::walk
