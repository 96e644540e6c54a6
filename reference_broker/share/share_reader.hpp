// One attempt to find records for a share fetch: joins the share partitions, which know offsets, to the logs, which
// have the bytes.
#pragma once

#include "protocol/messages/share_fetch.hpp"
#include "reference_broker/common/delayed_operation.hpp"
#include "reference_broker/share/groups/share_groups.hpp"
#include "reference_broker/share/partitions/acquisition.hpp"
#include "reference_broker/share/partitions/share_partition_manager.hpp"

namespace broker {

// A ShareFetch whose session and acknowledgements have been dealt with. What is left is to find it records.
struct ShareFetch {
  const ShareSessionKey& session;
  std::vector<PartitionId> partitions;  // in the order in which to try them
  AcquireLimits limits;
  std::map<PartitionId, protocol::ShareFetchResponse::PartitionData>& results;
  std::size_t max_bytes = 0;
};

class ShareReader {
 public:
  ShareReader(SharePartitionManager& manager, const ShareGroups& groups) : manager_(manager), groups_(groups) {}

  // Acquires records if there are `min_bytes` of them, and says whether the fetch should now be answered. Partitions
  // that fail get their error, and leave the fetch's list.
  bool read(ShareFetch& fetch, std::int32_t min_bytes);

  // After a read that found too little.
  void watch(const ShareFetch& fetch, DelayedOperation& delayed) const;

 private:
  // What the reply still has room for.
  struct Budget {
    std::int64_t records;
    std::int64_t bytes;
    bool any_taken = false;
  };

  // A queue in which records can be had, from this offset on.
  struct Ready {
    ShareQueue* queue;
    protocol::Offset next;
  };

  ShareQueue* open(ShareFetch& fetch, const PartitionId& key);
  bool have_bytes(const std::vector<Ready>& all, std::int64_t wanted) const;
  bool acquire(ShareFetch& fetch, const Ready& ready, Budget& budget);
  LeaderReplica leader_of(const PartitionId& key) const { return manager_.replicas.leader(key.topic, key.index); }

  SharePartitionManager& manager_;
  const ShareGroups& groups_;
};

}  // namespace broker
