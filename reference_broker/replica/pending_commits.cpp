// Parks until the high watermarks have passed.
#include "reference_broker/replica/pending_commits.hpp"

#include <fmt/format.h>

#include "reference_broker/common/delayed_operation.hpp"

namespace broker {

// Each caller waits for what is pending now, and not for what is added meanwhile.
Task<> PendingCommits::committed(ReplicaManager& replicas) {
  std::erase_if(ends_, [&replicas](const auto& entry) {
    const LeaderReplica leader = replicas.leader(entry.first.topic, entry.first.index);
    return !leader || leader->high_watermark() >= entry.second;
  });
  return ends_.empty() ? Task<>() : await_each(ends_, replicas);
}

Task<> PendingCommits::await_each(Ends ends, ReplicaManager& replicas) {
  DelayedOperation delayed(replicas.scheduler());
  while (!ends.empty()) {
    const PartitionId id = ends.begin()->first;
    const LeaderReplica leader = replicas.leader(id.topic, id.index);
    // A deletion takes the records with it, committed or not, so it is as if the commit had come just before it.
    const bool is_deleted = leader.error == protocol::ErrorCode::unknown_topic_id;
    if (!leader && !is_deleted)
      throw std::runtime_error(fmt::format("an append was not committed: {}", protocol::name_of(leader.error)));
    if (is_deleted || leader->high_watermark() >= ends.begin()->second) {
      ends.erase(ends.begin());
    } else {
      delayed.watch(leader->watchers);
      co_await delayed;
    }
  }
}

}  // namespace broker
