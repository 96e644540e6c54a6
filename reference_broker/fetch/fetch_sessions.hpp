// Fetch sessions (KIP-227): who has one, and which request must come next in it.
//
//   id   epoch
//   0    -1     no session
//   0     0     open one
//   N    1, 2…  the next fetch in session N
//   N     0     close N, and open another
//   N    -1     close N
//
// The epoch is how both sides know that no request or reply was lost, and so that they agree on what is cached.
#pragma once

#include <memory>
#include <random>
#include <unordered_map>

#include "protocol/codes.hpp"
#include "reference_broker/common/clock.hpp"
#include "reference_broker/common/random.hpp"
#include "reference_broker/fetch/session_partitions.hpp"

namespace broker {

using FetchSessionId = std::int32_t;
using FetchEpoch = std::int32_t;

constexpr FetchSessionId no_fetch_session = 0;
constexpr FetchEpoch opening_fetch_epoch = 0;
constexpr FetchEpoch sessionless_fetch_epoch = -1;

// 0 and -1 have their own meanings, so the greatest epoch is followed by 1.
constexpr FetchEpoch fetch_epoch_after(FetchEpoch epoch) {
  return epoch == std::numeric_limits<FetchEpoch>::max() ? 1 : epoch + 1;
}

struct FetchSession {
  FetchSessionId id = no_fetch_session;
  FetchEpoch next_epoch = 1;
  bool by_topic_id = false;
  Instant opened;
  Instant last_used;
  std::shared_ptr<SessionPartitions> partitions;  // stage: session-incremental
};

// What a request's id and epoch come to.
struct SessionStep {
  protocol::ErrorCode error = protocol::ErrorCode::none;
  std::shared_ptr<FetchSession> session;  // null after an error, and for a fetch without one
  bool incremental = false;
  FetchEpoch next_epoch = 1;  // the session's, after this request
};

class FetchSessions {
 public:
  // Ids are random, so that one from before a restart is unlikely to name somebody else's session after it.
  explicit FetchSessions(Random& random) : random_(random) {}

  // Opens, continues or closes a session, as the table above says. An error changes nothing.
  SessionStep step(FetchSessionId id, FetchEpoch epoch, bool by_topic_id, Instant now);

  void close(FetchSessionId id) { sessions_.erase(id); }

  const std::unordered_map<FetchSessionId, std::shared_ptr<FetchSession>>& all() const { return sessions_; }

 private:
  std::shared_ptr<FetchSession> open(bool by_topic_id, Instant now);

  Random& random_;
  std::unordered_map<FetchSessionId, std::shared_ptr<FetchSession>> sessions_;
};

}  // namespace broker
