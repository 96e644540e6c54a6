// Share sessions. A session remembers which partitions a member fetches from, and numbers the member's requests, so
// that no acknowledgement is applied twice or out of order. ShareFetch and ShareAcknowledge count together.
//
//     epoch 0 (ShareFetch only)       epoch 1, 2, 3 ...       epoch -1, or a disconnect
//     opens, or replaces       --->   continues         --->  closes
#pragma once

#include <map>

#include "protocol/codes.hpp"
#include "reference_broker/common/watchers.hpp"
#include "reference_broker/metadata/partition_id.hpp"

namespace broker {

constexpr std::int32_t share_open_epoch = 0;
constexpr std::int32_t share_final_epoch = -1;

struct ShareSessionKey {
  std::string group_id;
  std::string member_id;
  protocol::NodeId node = 0;  // a member has a session with each broker

  auto operator<=>(const ShareSessionKey&) const = default;
};

struct ShareSession {
  std::int32_t next_epoch = 1;
  std::uint64_t connection = 0;  // the one that opened it
  PartitionIds partitions;
  std::shared_ptr<Watchers> turn;  // stage: share-acquire
};

struct ShareSessionLimits {
  std::size_t sessions = 2'000;
  std::size_t partitions = 1'000'000;  // of all sessions together
};

// A request that is refused changes nothing.
class ShareSessions {
 public:
  explicit ShareSessions(ShareSessionLimits limits) : limits_(limits) {}

  const ShareSession* find(const ShareSessionKey& key) const;

  // SHARE_SESSION_LIMIT_REACHED if there is no room: no session is evicted, since its member may hold records.
  protocol::ErrorCode open(const ShareSessionKey& key, std::uint64_t connection, const PartitionIds& partitions);

  // Checks a later request's epoch, and counts it: SHARE_SESSION_NOT_FOUND or INVALID_SHARE_SESSION_EPOCH.
  // The final epoch passes, and the caller closes the session when it has applied the acknowledgements.
  protocol::ErrorCode advance(const ShareSessionKey& key, std::int32_t epoch, const PartitionIds& added = {},
                              const PartitionIds& forgotten = {});

  void close(const ShareSessionKey& key);
  // stage: share-acquire
  // A session has one fetch in hand. Its turn expires, and wakes it, when the next takes one or the session ends.
  std::weak_ptr<Watchers> take_turn(const ShareSessionKey& key) {
    return sessions_.at(key).turn = std::make_shared<Watchers>();
  }

  std::vector<ShareSessionKey> opened_on(std::uint64_t connection) const;  // stage: share-close

 private:
  using Sessions = std::map<ShareSessionKey, ShareSession>;

  void remove(Sessions::iterator session);

  ShareSessionLimits limits_;
  Sessions sessions_;
  std::set<std::pair<std::uint64_t, ShareSessionKey>> by_connection_;
  std::size_t partition_count_ = 0;
};

}  // namespace broker
