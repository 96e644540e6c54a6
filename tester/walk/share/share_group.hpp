// The picture of a walk's two share groups. They have the same member ids, so that state under the wrong key shows.
#pragma once

#include <set>

#include "tester/walk/share/share_partition.hpp"

namespace tester::walk::share {

// A partition under its topic's id, which outlives the topic.
struct PartitionId {
  std::string topic_id;
  Partition partition;

  // Null if it does not exist.
  const Log* log() const { return partition.topic->id == topic_id ? partition.log() : nullptr; }

  bool operator==(const PartitionId&) const = default;
  bool operator<(const PartitionId& other) const {
    return std::tie(topic_id, partition.index) < std::tie(other.topic_id, other.partition.index);
  }
};

using PartitionIds = std::set<PartitionId>;

PartitionIds partitions_of(Topic& topic);

struct Membership {
  std::set<Topic*> topics;
  std::optional<PartitionIds> told;   // empty if the broker had a choice
  std::vector<std::string> epochs;    // as symbols, each higher than the one before. The last is the member's
  bool is_behind = true;              // its next heartbeat is sure to raise its epoch
  bool knows_previous_epoch = false;  // that is the last but one of `epochs`
  bool have_topics_changed = false;   // since its last heartbeat. Kafka's coordinator learns of that a moment later
  bool has_rack = false;
  bool may_have_lost_rack = false;  // the lessons do not ask for it to survive a restart
};

struct Session {
  std::int32_t next_epoch = 1;
  PartitionIds partitions;
  PartitionIds deleted;        // those of them whose topic has been deleted since the last fetch
  std::string waiting_fetch;   // its label; empty if there is none
  std::int32_t min_bytes = 0;  // of that fetch
};

// It may have a session without being in the group, and the other way round.
struct Member {
  std::string id;          // "$member.ann"
  std::string connection;  // its own, since Kafka ties only one session to a connection
  std::optional<Membership> membership;
  std::optional<Session> session;

  bool is_waiting() const { return session && !session->waiting_fetch.empty(); }
};

struct Group {
  explicit Group(const std::string& name);

  std::string id() const { return "$group." + symbol; }
  Json naming(const Member& member) const { return {{"GroupId", id()}, {"MemberId", member.id}}; }
  Member& pick_member(Chooser& choose) { return members[choose.among({0, 0, 0, 1, 1, 2})]; }

  std::size_t size() const;
  std::vector<Member*> subscribers_of(Topic& topic);

  void add_partitions_of(Topic& topic);

  // What every right broker assigns to it. Empty if there is a choice.
  std::optional<PartitionIds> assignment_of(const Member& member);

  // The partition as the next fetch finds it. Empty if the group lacks it, or if brokers differ on where it starts.
  std::optional<SharePartition> as_fetched(const PartitionId& key) const;

  // Null unless Kafka has it loaded, as it must for an acknowledgement.
  SharePartition* loaded(const PartitionId& key);

  PartitionIds holdings_of(const Member& member) const;
  bool is_awaited(const PartitionId& key) const;  // by a fetch

  // All sessions end, and only what was stored remains.
  void unload();

  std::string symbol;
  Policy policy;
  bool exists = false;
  std::vector<Member> members;
  Member scout;  // it never joins and never acquires, but has Kafka load partitions and keep them

  // Those that were assigned or altered, each with its state from the first fetch on.
  std::map<PartitionId, std::optional<SharePartition>> partitions;
};

struct Groups {
  Group& pick(Chooser& choose) { return all[choose.among({0, 0, 1})]; }

  std::vector<Group> all{Group("a"), Group("b")};
  std::size_t max_size = 200;
  bool has_found_coordinator = false;
};

}  // namespace tester::walk::share
