// Each topic and each group has one client that changes it, so the order of its changes is known.
#include <fmt/format.h>

#include "tester/storm/admin_clients.hpp"
#include "tester/storm/group_clients.hpp"
#include "tester/storm/promises/group_events.hpp"
#include "tester/storm/steady_client.hpp"

namespace tester::storms {
namespace {

class Administrator : public SteadyClient {
 public:
  Administrator(Storm& storm, const std::string& name, std::string topic)
      : SteadyClient(storm, name), topic_{ResourceType::topic, std::move(topic)} {}

  // Kafka's broker lags behind its controller, but serves nobody until it has caught up with the time before its start.
  Task<> read_back() override {
    const Call described = send_move(client(), describe_topic(topic_.name));
    const Call configs = send_move(client(), describe_configs(topic_));
    co_await configs;
    exists_ = reply_error(described.operation()) != protocol::ErrorCode::unknown_topic_or_partition;
  }

  Move next_move() override {
    const std::vector<ConfigEdit> edits{harmless_edit(dice(), "retention.bytes"),
                                        harmless_edit(dice(), "max.message.bytes")};
    // A restart of Kafka 4.4.0 may give a topic the configs of a deleted one of its name, so a new one sets every key.
    if (!exists_) return create_topic(topic_.name, partitions_ = dice().between(1, 2), edits);
    const std::int64_t choice = dice().between(1, 8);
    if (choice == 1) return delete_topic(topic_.name);
    if (choice <= 3) return grow_topic(topic_.name, ++partitions_);
    ConfigEdit edit = dice().pick(edits);
    if (choice <= 5) edit.operation = ConfigOperation::remove;
    return edit_configs(topic_, {edit});
  }

  bool learn(const Operation& done) override {
    if (has_succeeded(done)) exists_ = !done.is(protocol::ApiKey::delete_topics);
    if (reply_error(done) == protocol::ErrorCode::topic_already_exists) exists_ = true;
    if (reply_error(done) == protocol::ErrorCode::unknown_topic_or_partition) exists_ = false;
    return has_succeeded(done);
  }

 private:
  ConfigResource topic_;
  bool exists_ = false;
  std::int64_t partitions_ = 0;  // the most that it can have
};

class Committer : public SteadyClient {
 public:
  Committer(Storm& storm, const std::string& name, std::string group)
      : SteadyClient(storm, name), outsider_{.group = std::move(group)} {}

  Task<> read_back() override {
    const Move fetch{storm_offset_fetch, offset_fetch_body(outsider_.group, storm().partitions())};
    co_await ask_until_ready(storm(), client(), fetch);
  }

  // An offset may be lower than the last, so that a replay cannot get by with keeping the greatest.
  Move next_move() override {
    const TopicPartition& partition = dice().pick(storm().partitions());
    const std::int64_t choice = dice().between(1, 6);
    if (has_committed_ && choice == 1) return {storm_delete_groups, delete_group_body(outsider_.group)};
    if (has_committed_ && choice <= 3) return {storm_offset_delete, offset_delete_body(outsider_.group, partition)};
    return {storm_commit, commit_body(outsider_, partition, dice().between(0, 999'999))};
  }

  bool learn(const Operation& done) override {
    has_committed_ = done.is(protocol::ApiKey::offset_commit) && has_succeeded(done);
    return has_succeeded(done);
  }

 private:
  Membership outsider_;
  bool has_committed_ = false;  // in its last request, so that the group is sure to exist
};

template <class Kind>
void add_one_for_each(Storm& storm, SteadyClients& clients, const char* role, const char* list) {
  int count = 0;
  for (const std::string& name : storm.names(list))
    clients.push_back(std::make_unique<Kind>(storm, fmt::format("{} {}", role, ++count), name));
}

}  // namespace

void add_administrators(Storm& storm, SteadyClients& clients) {
  add_one_for_each<Administrator>(storm, clients, "administrator", "topics");
}

void add_committers(Storm& storm, SteadyClients& clients) {
  add_one_for_each<Committer>(storm, clients, "committer", "groups");
}

}  // namespace tester::storms
