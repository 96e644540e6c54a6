#include <fmt/format.h>

#include "tester/storm/promises/admin.hpp"
#include "tester/storm/promises/configs.hpp"
#include "tester/storm/promises/log_events.hpp"
#include "tester/storm/promises/one_order.hpp"
#include "tester/text.hpp"

namespace tester::storms {
namespace {

constexpr const char* promise_of_one_creator = "Of those who create a name, or names that collide, one wins.";
constexpr const char* promise_of_one_deleter = "Of those who delete a topic, one wins.";
constexpr const char* promise_to_grow = "A topic grows only to a count that is above its present one.";
constexpr const char* promise_of_one_topic = "All see the id and the partitions that the winners gave a topic.";
constexpr const char* promise_of_whole_edits = "A config edit is made whole or not at all, and is never lost.";

// What there is under a group's id, or under all the topic names that collide with each other.
struct Administered {
  std::string topic;  // empty while there is none
  std::string id;
  std::int64_t partitions = 0;
  OwnConfigs configs;

  bool operator<(const Administered& other) const {
    return std::tie(topic, id, partitions, configs) < std::tie(other.topic, other.id, other.partitions, other.configs);
  }
};

class AdminClaims {
 public:
  using enum protocol::ErrorCode;
  using State = Administered;

  Finding check(const History& history) {
    for (const Operation& operation : history.operations) {
      if (!operation.is_answered()) continue;
      if (!read(operation)) {
        return Breach{"A reply has an entry for all that its request names.",
                      operation.name() + " was not answered with just one entry",
                      {&operation}};
      }
      if (operation.client == auditor_name) audited_ = operation.answered;
    }
    return check_one_order(claims_, history);
  }

 private:
  // The one entry of a request, and that of its reply.
  struct Entry {
    const Operation& operation;
    const Json& asked;
    const Json& answer;
    protocol::ErrorCode error = error_in(answer);

    bool takes_effect() const { return error == none && !operation.request.value("ValidateOnly", false); }
  };

  bool read(const Operation& operation) {
    const auto with = [&](const char* asked, const char* answers, void (AdminClaims::*reader)(const Entry&)) {
      if (operation.reply.at(answers).size() != 1) return false;
      (this->*reader)({operation, operation.request.at(asked).at(0), operation.reply.at(answers).at(0)});
      return true;
    };
    using Key = protocol::ApiKey;
    if (operation.is(Key::create_topics)) return with("Topics", "Topics", &AdminClaims::read_creation);
    if (operation.is(Key::delete_topics)) return with("Topics", "Responses", &AdminClaims::read_topic_deletion);
    if (operation.is(Key::create_partitions)) return with("Topics", "Results", &AdminClaims::read_growth);
    if (operation.is(Key::metadata)) return with("Topics", "Topics", &AdminClaims::read_metadata);
    if (operation.is(Key::describe_configs)) return with("Resources", "Results", &AdminClaims::read_configs);
    if (operation.is(Key::alter_configs) || operation.is(Key::incremental_alter_configs))
      return with("Resources", "Responses", &AdminClaims::read_edits);
    return true;
  }

  Micros oldest_view(const Operation& read) const { return read.client == auditor_name ? read.sent : audited_; }

  // The name is empty for a group, which is always there.
  static std::string topic_of(const Json& resource) {
    return resource.at("ResourceType") == ResourceType::topic ? resource.at("ResourceName") : "";
  }

  Claim<State>& add(const Entry& entry, const std::string& topic, const char* promise) {
    const std::string subject = topic.empty() ? "the group " + to_text(entry.asked.at("ResourceName"))
                                              : "the topic \"" + replaced(topic, "_", ".") + "\"";
    return claims_[subject].emplace_back(Claim<State>{&entry.operation, promise, outcome_words(entry.error)});
  }

  void read_creation(const Entry& entry) {
    const std::string name = entry.asked.at("Name");
    Claim<State>& claim = add(entry, name, promise_of_one_creator);
    claim.fits = [name, error = entry.error](const State& state) {
      if (state.topic.empty()) return error == none;
      return error == (state.topic == name ? topic_already_exists : invalid_topic_exception);
    };
    if (!entry.takes_effect()) return;
    State created{name, entry.answer.at("TopicId"), entry.asked.at("NumPartitions")};
    apply_edits(created.configs, entry.asked.at("Configs"));
    names_by_id_[created.id] = name;
    claim.change = [created](State& state) { state = created; };
  }

  // Kafka looks a name up and then deletes by id, so one who loses a race may be told of either.
  void read_topic_deletion(const Entry& entry) {
    const bool is_by_id = entry.asked.at("Name").is_null();
    const std::string id = (is_by_id ? entry.asked : entry.answer).at("TopicId");
    const std::string name =
        is_by_id ? names_by_id_.try_emplace(id, id).first->second : plain_text(entry.asked["Name"]);
    Claim<State>& claim = add(entry, name, promise_of_one_deleter);
    claim.fits = [=, error = entry.error](const State& state) {
      if (error == none) return state.topic == name && state.id == id;
      const bool is_gone = is_by_id ? state.id != id : state.topic != name;
      return is_gone && (error == unknown_topic_or_partition || error == unknown_topic_id);
    };
    if (entry.takes_effect()) claim.change = [](State& state) { state = {}; };
  }

  void read_growth(const Entry& entry) {
    const std::string name = entry.asked.at("Name");
    const std::int64_t count = entry.asked.at("Count");
    Claim<State>& claim = add(entry, name, promise_to_grow);
    claim.fits = [=, error = entry.error](const State& state) {
      if (state.topic != name) return error == unknown_topic_or_partition;
      return error == (count > state.partitions ? none : invalid_partitions);
    };
    if (entry.takes_effect()) claim.change = [count](State& state) { state.partitions = count; };
  }

  void read_metadata(const Entry& entry) {
    const std::string name = entry.asked.at("Name");
    const State shown{name, entry.answer.at("TopicId"), std::ssize(entry.answer.at("Partitions"))};
    if (entry.error != none && entry.operation.request.at("AllowAutoTopicCreation")) allow_auto_creation(entry, name);
    Claim<State>& claim = add(entry, name, promise_of_one_topic);
    claim.from = oldest_view(entry.operation);
    if (entry.error == leader_not_available) return;
    if (entry.error != none) {
      claim.fits = [name](const State& state) { return state.topic != name; };
      return;
    }
    first_shown_.try_emplace(name, shown);
    names_by_id_.try_emplace(shown.id, name);
    claim.told = fmt::format("showed the id {} and {}", shown.id, counted(shown.partitions, "partition"));
    claim.fits = [shown](const State& state) {
      return state.topic == shown.topic && state.id == shown.id && state.partitions == shown.partitions;
    };
  }

  // It may happen at any later time, or never. Its id and partitions are those that Metadata first shows for the name.
  void allow_auto_creation(const Entry& entry, const std::string& name) {
    if (!auto_created_.insert(name).second) return;
    Claim<State>& claim = add(entry, name, promise_of_one_creator);
    claim.until = never;
    claim.fits = [](const State& state) { return state.topic.empty(); };
    claim.change = [this, name](State& state) { state = first_shown_.try_emplace(name, State{name}).first->second; };
  }

  // Which values are valid is for written cases, so any edit may be refused as invalid.
  void read_edits(const Entry& entry) {
    const std::string topic = topic_of(entry.asked);
    Claim<State>& claim = add(entry, topic, promise_of_whole_edits);
    claim.fits = [topic, error = entry.error](const State& state) {
      return error == invalid_config || error == (state.topic == topic ? none : unknown_topic_or_partition);
    };
    if (!entry.takes_effect()) return;
    const bool replaces_all = entry.operation.is(protocol::ApiKey::alter_configs);
    claim.change = [replaces_all, edits = &entry.asked.at("Configs")](State& state) {
      if (replaces_all) state.configs.clear();
      apply_edits(state.configs, *edits);
    };
  }

  void read_configs(const Entry& entry) {
    const std::string topic = topic_of(entry.asked);
    const OwnConfigs shown = own_configs_in(entry.answer);
    Claim<State>& claim = add(entry, topic, promise_of_whole_edits);
    claim.from = oldest_view(entry.operation);
    if (entry.error == none) claim.told = "showed " + config_words(shown);
    claim.fits = [=, error = entry.error](const State& state) {
      return state.topic == topic ? error == none && state.configs == shown : error == unknown_topic_or_partition;
    };
  }

  std::map<std::string, std::vector<Claim<State>>> claims_;
  std::map<std::string, std::string> names_by_id_;
  std::map<std::string, State> first_shown_;
  std::set<std::string> auto_created_;
  Micros audited_{};
};

}  // namespace

Finding check_admin_order(const History& history) { return AdminClaims().check(history); }

}  // namespace tester::storms
