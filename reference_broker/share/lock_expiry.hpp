// Takes records back from members that keep them too long. One alarm a queue, however many records are locked.
#pragma once

#include <unordered_map>

#include "reference_broker/share/alarm.hpp"
#include "reference_broker/share/share_queues.hpp"

namespace broker {

class LockExpiry {
 public:
  LockExpiry(EventLoop& loop, ShareQueues& queues) : loop_(loop), queues_(queues) {
    queues.on_changed.emplace_back([this](ShareQueue& queue, auto /*changes*/) { watch(queue); });
    queues.on_erasing.emplace_back([this](const ShareQueue& queue) { alarms_.erase(&queue); });
  }

 private:
  void watch(ShareQueue& queue) {
    const RecordRun* first = queue.records.window().first_to_expire();
    if (first == nullptr) return;
    alarms_[&queue].ring_by(loop_, first->delivery.lock_deadline, [this, &queue] {
      queue.records.expire_locks(queues_.policy_of(queue), Clock::now());
      queues_.try_to_announce(queue);  // which leads back here, for the next lock
    });
  }

  EventLoop& loop_;
  ShareQueues& queues_;
  std::unordered_map<const ShareQueue*, Alarm> alarms_;
};

}  // namespace broker
