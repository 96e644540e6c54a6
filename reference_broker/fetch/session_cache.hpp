// Bounds the memory that fetch sessions take. A session is only a saving, so a client that gets none is still served,
// and one whose session is evicted gets error 70 and starts again.
#pragma once

#include "protocol/messages/fetch.hpp"
#include "reference_broker/fetch/fetch_sessions.hpp"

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

  // Whether a request that would open a session may. Its earlier session's slot counts as free.
  bool admit(const protocol::FetchRequest& request, Instant now);
  // After a request has changed the partitions of its session, which had `size_before`.
  void close_if_too_large(const FetchSession& session, const protocol::FetchRequest& request, std::size_t size_before);

  // Whether a new session of so many partitions fits, after evicting one other if that is allowed and helps.
  bool make_room(std::size_t partitions, Instant now);

 private:
  const FetchSession* evictable(std::size_t partitions, Instant now) const;
  std::size_t cached_partitions() const;

  FetchSessions& sessions_;
  Limits limits_;
};

}  // namespace broker
