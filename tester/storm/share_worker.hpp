// One process of a share group. It takes a new member id for each session, since a broker may release the records of
// a closed session a little later, and does so by member id.
#pragma once

#include "tester/storm/promises/deliveries.hpp"
#include "tester/storm/volley.hpp"

namespace tester::storms {

constexpr const char* storm_share_heartbeat = "ShareGroupHeartbeat v1";
constexpr const char* storm_share_fetch = "ShareFetch v1";
constexpr const char* storm_share_acknowledge = "ShareAcknowledge v1";

class Worker {
 public:
  Worker(Storm& storm, Client& client, std::string group);

  Client& client() const { return *client_; }
  const std::string& group() const { return group_; }
  std::int32_t epoch() const { return epoch_; }
  bool is_member() const { return !id_.empty(); }
  bool holds_records() const { return !held_.empty(); }

  // Under a new id. It asks until it is assigned something, since Kafka serves no fetch before then, or until
  // it hears that the group is full.
  Task<> join();

  // Closes its session, if it has one that it has not ended, and leaves the group.
  Task<> leave();

  // For one that has closed its session by a request of its own, or has hung up.
  void forget_session();

  Json heartbeat_body(std::int32_t member_epoch) const;

  // Both have one verdict for all that it holds, or acknowledge nothing.
  Json acknowledge_body(std::optional<Verdict> verdict) const;
  Json fetch_body(std::optional<Verdict> verdict, const std::vector<TopicPartition>& partitions, Millis max_wait,
                  std::int64_t max_records = 500) const;

  // Takes in a reply, by moving on in the session and noting what it holds.
  void take_reply(const Operation& done);

  // Sends one of those bodies, and takes in the reply.
  Task<> ask(const char* api, Json body);

 private:
  Storm* storm_;
  Client* client_;
  std::string group_;
  std::string id_;
  std::int32_t epoch_ = opening_epoch;
  std::vector<AcquiredRange> held_;
};

// So many for each group, all of which join at the same moment.
Task<std::vector<Worker>> hire_workers(Storm& storm, std::int64_t each);
Task<> dismiss_workers(std::vector<Worker>& workers);

// It accepts all that it gets, until every record that was produced has come to an end in its group.
Task<> drain_queue(Storm& storm, Worker& worker);

}  // namespace tester::storms
