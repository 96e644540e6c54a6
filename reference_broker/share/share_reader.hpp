// One attempt to find records for a share fetch: joins the share partitions, which know offsets, to the logs, which
// have the bytes.
#pragma once

#include "reference_broker/share/share_queues.hpp"
#include "reference_broker/share/share_service.hpp"

namespace broker {

class ShareReader {
 public:
  ShareReader(const ShareService& service, const ShareCoordinator& coordinator, ShareQueues& queues)
      : service_(service), coordinator_(coordinator), queues_(queues) {}

  // Acquires records if there are `min_bytes` of them, and says whether the fetch should now be answered. Partitions
  // that fail get their error, and leave the fetch's list.
  bool read(ShareFetch& fetch, std::int32_t min_bytes, Instant now);

  bool has_records(const ShareQueue& queue) const { return next_record(queue).has_value(); }

 private:
  struct Budget {
    std::int64_t records;
    std::int64_t bytes;
    bool untouched = true;
  };

  ShareQueue* open(ShareFetch& fetch, const PartitionId& key);
  std::optional<protocol::Offset> next_record(const ShareQueue& queue) const;
  bool have_bytes(const std::vector<ShareQueue*>& queues, std::int64_t wanted) const;
  bool acquire(ShareFetch& fetch, ShareQueue& queue, Budget& budget, Instant now);
  const Log& log_of(const PartitionId& key) const { return *service_.topics.find_log(key.topic, key.index); }

  const ShareService& service_;
  const ShareCoordinator& coordinator_;
  ShareQueues& queues_;
};

}  // namespace broker
