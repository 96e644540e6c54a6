// Checks a ConsumerGroupHeartbeat, the one request of KIP-848, and takes it to its group.
#pragma once

#include "reference_broker/group/active_groups.hpp"
#include "reference_broker/group/consumer_group.hpp"

namespace broker {

class Settings;

struct ConsumerTiming {
  Millis session_timeout;
  Millis heartbeat_interval;
};

class ConsumerCoordinator {
 public:
  using TimingOf = std::function<ConsumerTiming(const std::string& group_id)>;

  ConsumerCoordinator(GroupRegistry& groups, Topics& topics, const Settings& settings, TimingOf timing_of);
  ConsumerCoordinator(const ConsumerCoordinator&) = delete;
  ConsumerCoordinator& operator=(const ConsumerCoordinator&) = delete;

  ConsumerRules& rules() { return rules_; }

  // The call's session timeout is filled in here.
  ConsumerGroup::Response heartbeat(const ConsumerGroup::Request& request, ConsumerCall call);
  void expire_members(Instant now);

  // Brings back a stored group. Its members get a whole session in which to show that they are still there.
  void restore(const std::string& group_id, ConsumerRoster roster, Instant now);

 private:
  std::optional<ConsumerGroup::Response> refusal_of(const ConsumerGroup::Request& request) const;

  GroupRegistry& groups_;
  ActiveGroups<ConsumerGroup> active_;
  ConsumerRules rules_;
  TimingOf timing_of_;
  std::vector<std::string> assignors_;
};

}  // namespace broker
