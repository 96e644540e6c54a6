// Bounds the memory that fetch sessions take. A session is only a saving, so a client that gets none is still served,
// and one whose session is evicted gets error 70 and starts again.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/fetch/fetch_sessions.hpp"
#include "reference_broker/fetch/fetched_partition.hpp"

namespace broker {

class SessionCache {
 public:
  struct Limits {
    std::size_t sessions = 1000;
    std::size_t partitions = 1'000'000;  // of all sessions together
    // Without such a time, more clients than slots would evict each other at every fetch, and none would gain.
    Millis protected_for{120'000};

    static Limits from(const Settings& settings);
  };

  SessionCache(FetchSessions& sessions, Limits limits) : sessions_(sessions), limits_(limits) {}

  // Wraps Fetch.
  void admit(protocol::FetchRequest& request, const Reply<protocol::FetchResponse>& reply,
             const Handler<protocol::FetchRequest>& next);

  // Whether a new session of so many partitions fits, after evicting one other if that is allowed and helps.
  bool make_room(std::size_t partitions, Instant now);

 private:
  const FetchSession* evictable(std::size_t partitions, Instant now) const;
  std::size_t cached_partitions() const;

  FetchSessions& sessions_;
  Limits limits_;
};

}  // namespace broker
