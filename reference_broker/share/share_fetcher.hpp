// Answers a share fetch at once if it can, and otherwise keeps it until records can be had or its time is up.
// Records can be had when they are appended, when they are released, and when a full window moves on.
#pragma once

#include "reference_broker/log/listeners.hpp"
#include "reference_broker/net/event_loop.hpp"
#include "reference_broker/share/share_reader.hpp"

namespace broker {

class ShareFetcher {
 public:
  ShareFetcher(EventLoop& loop, ShareService& service, const ShareCoordinator& coordinator, ShareQueues& queues,
               const Settings& settings);
  ShareFetcher(const ShareFetcher&) = delete;
  ShareFetcher& operator=(const ShareFetcher&) = delete;

  void take(ShareFetch fetch);

 private:
  struct Waiting {
    ShareFetch fetch;
    Timer deadline{};
    std::vector<Subscription> logs{};
    bool woken = false;
  };

  void park(ShareFetch fetch);
  void wake(Waiting& waiting);
  void wake_for(const ShareQueue& queue);
  void retry(const ShareSessionKey& session, bool time_is_up);
  void give_up(const ShareSessionKey& session);

  EventLoop& loop_;
  const Topics& topics_;
  ShareReader reader_;
  std::int32_t max_bytes_;
  std::map<ShareSessionKey, Waiting> waiting_;  // so a group's fetches are neighbours
};

}  // namespace broker
