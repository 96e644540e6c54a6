// A consumer group, as it should be after a walk's steps so far.
//
// No two of its members subscribe to the same topic, so every assignor comes to the same target. Partitions still
// change hands, when one member drops a topic and another takes it up.
#pragma once

#include <set>

#include "tester/walk/topics.hpp"

namespace tester::walk {

// By its topic's id, so that it stays behind when the topic is deleted.
using PartitionById = std::pair<std::string, std::int32_t>;
using PartitionsById = std::set<PartitionById>;

// Those that it has now.
PartitionsById partitions_by_id(const Topic& topic);

struct ConsumerMember {
  std::string id;
  std::string client_id;
  std::string instance_id;  // empty unless it is static
  std::string assignor;     // empty if it has named none
  std::string regex;        // likewise
  std::set<const Topic*> named;
  std::set<const Topic*> matched;  // by its regex, whether they exist or not

  PartitionsById assigned;
  PartitionsById revoking;
  std::vector<std::string> epochs;  // "$bound.epoch1" and so on, without a gap up to the present one
  bool is_behind = true;            // the group's epoch
  bool has_stepped_out = false;

  // Kafka forgets the previous epoch at the member's next step of reconciling, even within one epoch.
  bool may_use_previous_epoch = false;

  bool subscribes_to(const Topic& topic) const { return named.contains(&topic) || matched.contains(&topic); }
  PartitionsById target() const;
  PartitionsById held() const;
};

// What a heartbeat says that its member owns. Empty if it does not say.
using Owned = std::optional<PartitionsById>;

bool may_still_own(const Owned& owned, const PartitionsById& partitions);

struct ConsumerGroup {
  // Those that have not stepped out.
  std::vector<ConsumerMember*> active_members();

  // Null if there is none. Kafka puts off matching a second regex, so one member at most has one.
  ConsumerMember* member_with_regex();

  bool is_taken(const Topic& topic, const ConsumerMember& by_other_than) const;
  bool is_held(const PartitionById& partition) const;

  // Empty if the votes are tied. No move leaves them so, since Kafka may then change its mind at any heartbeat.
  std::optional<std::string> assignor() const;

  void raise_epoch();

  // At a heartbeat that is accepted. True if the member gets a new epoch.
  bool reconcile(ConsumerMember& member, const Owned& owned);

  std::vector<ConsumerMember> members;

  // A broker may work out the target at once, or at the next heartbeat. Only then need it look at the topics.
  bool is_target_stale = false;
  bool has_unnoticed_topics = false;
};

}  // namespace tester::walk
