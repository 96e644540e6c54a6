// Each fact, such as a topic's count of partitions, has a list of the values that it may have. An acknowledged change
// leaves just its own value there. One that is in doubt, since it got an error or no reply, adds its value to the list.
#include <fmt/format.h>

#include "tester/storm/promises/configs.hpp"
#include "tester/storm/promises/durability.hpp"
#include "tester/storm/promises/group_events.hpp"
#include "tester/text.hpp"

namespace tester::storms {
namespace {

constexpr const char* promise_of_lasting_topics =
    "An acknowledged creation, deletion, growth or config of a topic lasts, however often the broker is killed.";
constexpr const char* promise_of_lasting_offsets =
    "An acknowledged commit or deletion of an offset lasts, however often the broker is killed.";

constexpr const char* no_value = "none";
constexpr const char* unknown_value = "";  // the id of a topic whose creation got no reply
constexpr const char* id_fact = "the id";
constexpr const char* count_fact = "the count of partitions";

struct PossibleValue {
  std::string value = no_value;
  const Operation* witness = nullptr;  // the change, or a read that has shown it since
};

// Of one topic or group, each from its oldest possible value to its newest.
using Facts = std::map<std::string, std::vector<PossibleValue>>;

std::vector<PossibleValue>& values_of(Facts& facts, const std::string& fact) {
  return facts.try_emplace(fact, 1).first->second;
}

void change_fact(Facts& facts, const std::string& fact, const std::string& value, const Operation& change) {
  std::vector<PossibleValue>& values = values_of(facts, fact);
  if (has_succeeded(change)) values.clear();
  values.push_back({value, &change});
}

void remove_facts(Facts& facts, const Operation& deletion) {
  for (const auto& entry : facts) change_fact(facts, entry.first, no_value, deletion);
}

void change_configs(Facts& facts, const Json& configs, const Operation& change) {
  for (const Json& config : configs) {
    const Json& value = config.at("Value");
    change_fact(facts, config.at("Name"), value.is_null() ? no_value : plain_text(value), change);
  }
}

std::string offset_fact(const Json& topic, const Json& partition) {
  return "the offset in " + TopicPartition{topic.at("Name"), partition.at("PartitionIndex")}.name();
}

std::string commit_words(const Json& offset, const Json& metadata) {
  return offset == -1 ? no_value : fmt::format("{} with the metadata {}", to_text(offset), to_text(metadata));
}

class LastingChanges {
 public:
  Finding check(const History& history) {
    for (const Operation& operation : history.operations) {
      note_topic_change(operation);
      note_offset_change(operation);
      if (!operation.is_answered()) continue;
      if (operation.is(Key::metadata)) check_topic(operation);
      if (operation.is(Key::describe_configs)) check_configs(operation);
      if (operation.is(Key::offset_fetch) && has_succeeded(operation)) check_commits_of(operation);
      if (breach_) break;
    }
    return breach_;
  }

 private:
  using Key = protocol::ApiKey;

  void note_topic_change(const Operation& change) {
    if (change.is(Key::incremental_alter_configs)) {
      const Json& resource = change.request.at("Resources").at(0);
      change_configs(topics_[resource.at("ResourceName")], resource.at("Configs"), change);
    }
    if (!change.is(Key::create_topics) && !change.is(Key::create_partitions) && !change.is(Key::delete_topics)) return;
    const Json& topic = change.request.at("Topics").at(0);
    Facts& facts = topics_[topic.at("Name")];
    if (change.is(Key::delete_topics)) return remove_facts(facts, change);
    if (change.is(Key::create_partitions)) return change_fact(facts, count_fact, to_text(topic.at("Count")), change);
    const bool has_id = has_succeeded(change) && !change.reply.at("Topics").empty();
    change_fact(facts, id_fact, has_id ? plain_text(change.reply["Topics"][0].at("TopicId")) : unknown_value, change);
    change_fact(facts, count_fact, to_text(topic.at("NumPartitions")), change);
    change_configs(facts, topic.at("Configs"), change);
  }

  void note_offset_change(const Operation& change) {
    if (change.is(Key::delete_groups)) remove_facts(groups_[change.request.at("GroupsNames").at(0)], change);
    if (!change.is(Key::offset_commit) && !change.is(Key::offset_delete)) return;
    const Json& topic = change.request.at("Topics").at(0);
    const Json& entry = topic.at("Partitions").at(0);
    const std::string value = change.is(Key::offset_commit)
                                  ? commit_words(entry.at("CommittedOffset"), entry.at("CommittedMetadata"))
                                  : no_value;
    change_fact(groups_[change.request.at("GroupId")], offset_fact(topic, entry), value, change);
  }

  // Any error but "unknown topic" shows nothing. An error of a partition, such as "no leader yet", hides nothing.
  void check_topic(const Operation& read) {
    for (const Json& topic : read.reply.at("Topics")) {
      const Json& name = read.request.at("Topics").at(0).at("Name");
      const bool exists = topic.at("ErrorCode") == 0;
      if (!exists && topic.at("ErrorCode") != protocol::ErrorCode::unknown_topic_or_partition) continue;
      see(read, name, id_fact, exists ? plain_text(topic.at("TopicId")) : no_value);
      see(read, name, count_fact, exists ? std::to_string(topic.at("Partitions").size()) : no_value);
    }
  }

  void check_configs(const Operation& read) {
    if (!has_succeeded(read)) return;
    const Json& resource = read.request.at("Resources").at(0);
    for (const Json& result : read.reply.at("Results")) {
      OwnConfigs shown = own_configs_in(result);
      for (const Json& key : resource.at("ConfigurationKeys"))
        see(read, resource.at("ResourceName"), key, shown[key].empty() ? no_value : *shown[key].begin());
    }
  }

  // A partition that the reply leaves out has no offset.
  void check_commits_of(const Operation& read) {
    std::map<std::string, std::string> shown;
    for (const Json& topic : read.reply.at("Topics")) {
      for (const Json& entry : topic.at("Partitions"))
        shown[offset_fact(topic, entry)] = commit_words(entry.at("CommittedOffset"), entry.at("Metadata"));
    }
    for (const auto& entry : groups_[read.request.at("GroupId")]) shown.try_emplace(entry.first, no_value);
    for (const auto& [fact, value] : shown) see(read, read.request.at("GroupId"), fact, value);
  }

  // What a client has been shown is as good as acknowledged, so older values are ruled out from then on.
  void see(const Operation& read, const std::string& owner, const std::string& fact, const std::string& shown) {
    const bool is_group = read.is(Key::offset_fetch);
    std::vector<PossibleValue>& values = values_of((is_group ? groups_ : topics_)[owner], fact);
    const auto match = std::ranges::find_if(values, [&](const PossibleValue& each) {
      return each.value == shown || (each.value == unknown_value && shown != no_value);
    });
    if (match != values.end()) {
      if (match == values.begin()) return;
      *match = {shown, &read};
      values.erase(values.begin(), match);
    } else if (!breach_) {
      const auto& [value, witness] = values.front();
      breach_ = {is_group ? promise_of_lasting_offsets : promise_of_lasting_topics,
                 fmt::format("for the {} \"{}\", {} showed {} as {}, though {}", is_group ? "group" : "topic", owner,
                             read.name(), printable(fact), printable(shown),
                             witness == nullptr ? "nobody had been told of one"
                                                : fmt::format("after {} it was {}", witness->name(), printable(value))),
                 {witness, values.back().witness, &read}};
    }
  }

  std::map<std::string, Facts> topics_;
  std::map<std::string, Facts> groups_;
  Finding breach_;
};

}  // namespace

Finding check_changes_last(const History& history) { return LastingChanges().check(history); }

}  // namespace tester::storms
