// What the members of share groups have been told about each record, worked out from a transcript. It needs no
// recording, so it can judge replies in which the broker was free to choose the records.
#pragma once

#include <tuple>

#include "tester/judge/invariant.hpp"

namespace tester {

class ShareLedger {
 public:
  using Queue = std::tuple<std::string, std::string, std::int32_t>;  // group, topic id, partition

  struct Entry {
    int deliveries = 0;
    bool finished = false;
    std::string holder;    // empty if nobody holds it
    Millis safe_until{};   // the lock cannot have run out before this
    std::size_t step = 0;  // of the last delivery or acknowledgement
  };
  using Entries = std::map<std::int64_t, Entry>;  // by offset; only records that were delivered

  // Stops at the first delivery that should not have been.
  Violation follow(const Transcript& transcript);

  const std::map<Queue, Entries>& queues() const { return queues_; }

 private:
  using Member = std::pair<std::string, std::string>;  // group, member id

  Violation follow_share_request(const Event& event);
  void note_acknowledgements(const Event& event, const Member& member);
  Violation note_deliveries(const Event& event, const Member& member, const Json& topic_id, const Json& partition);
  void release(const Member& member);
  void restart();

  std::map<Queue, Entries> queues_;
  std::map<Member, std::string> session_connections_;
  std::map<std::string, Millis> lock_durations_;  // by group
};

}  // namespace tester
