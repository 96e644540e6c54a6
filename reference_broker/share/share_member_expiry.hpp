// Removes members that have stopped heartbeating. Their records stay locked: in Kafka the coordinator that misses the
// heartbeats is seldom the broker that holds the locks.
#pragma once

#include <unordered_map>

#include "reference_broker/share/alarm.hpp"
#include "reference_broker/share/share_coordinator.hpp"

namespace broker {

class ShareMemberExpiry {
 public:
  ShareMemberExpiry(EventLoop& loop, ShareCoordinator& coordinator) : loop_(loop), coordinator_(coordinator) {
    coordinator.on_changed.emplace_back([this](ShareGroup& group, const auto& /*changes*/) { watch(group); });
    coordinator.on_deleted.emplace_back([this](const ShareGroup& group) { alarms_.erase(&group); });
  }

 private:
  void watch(ShareGroup& group) {
    const std::optional<Instant> deadline = group.next_deadline();
    if (!deadline) return;
    alarms_[&group].ring_by(loop_, *deadline, [this, &group] {
      group.expire_members(Clock::now());
      coordinator_.announce(group);  // which leads back here, for the next member
    });
  }

  EventLoop& loop_;
  ShareCoordinator& coordinator_;
  std::unordered_map<const ShareGroup*, Alarm> alarms_;
};

}  // namespace broker
