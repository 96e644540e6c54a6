// The fetch sessions that a walk has opened, as they should be after its steps so far.
#pragma once

#include "tester/walk/topics.hpp"

namespace tester::walk {

struct SessionPartition {
  Partition partition;
  std::int64_t offset = 0;
  bool is_limited = false;

  // Of its topic, when the session last named it or waited on it.
  bool existed = false;
  std::string topic_id;
};

struct FetchSession {
  std::string id;  // "$bound.session1". It stays after the session has closed
  bool is_open = false;
  bool goes_by_id = false;
  std::int32_t next_epoch = 1;
  std::vector<SessionPartition> partitions;
  std::string last_wait;  // the label of its last fetch, if that was left waiting
};

using FetchSessions = std::array<FetchSession, 3>;

}  // namespace tester::walk
