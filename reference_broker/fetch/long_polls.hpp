// Holds a fetch until it has MinBytes of records or MaxWaitMs is up. So a consumer at the log's end hears of a new
// record at once, and without asking in a loop. Nothing polls here either: an append wakes those who wait for it.
#pragma once

#include <map>

#include "reference_broker/api/reply.hpp"
#include "reference_broker/fetch/byte_budget.hpp"
#include "reference_broker/net/event_loop.hpp"

namespace broker {

// The partitions that one fetch is about.
class FetchSource {
 public:
  virtual ~FetchSource() = default;

  // May be called many times, and only the last result is sent. So it must not count anything as delivered.
  virtual protocol::FetchResponse read(ByteBudget& budget) = 0;

  // Calls the listener whenever one of the partitions changes.
  virtual std::vector<Subscription> watch(const LogListener& listener) = 0;

  // Has the last word on what was read, just before it is sent.
  virtual void finish(protocol::FetchResponse& /*response*/) {}
};

class LongPolls {
 public:
  LongPolls(EventLoop& loop, std::int32_t max_bytes) : loop_(loop), max_bytes_(max_bytes) {}

  // Answers now if there is reason to, and otherwise later.
  void answer(const protocol::FetchRequest& request, std::unique_ptr<FetchSource> source,
              const Reply<protocol::FetchResponse>& reply);

  // Forgets a client that has gone.
  void drop(ConnectionId connection) { waiting_.erase(connection); }

  std::size_t waiting() const { return waiting_.size(); }

 private:
  struct Poll {
    std::unique_ptr<FetchSource> source;
    Reply<protocol::FetchResponse> reply;
    std::int32_t min_bytes;
    std::int32_t max_bytes;
    std::vector<Subscription> subscriptions;
    Timer deadline;
    bool woken = false;

    bool try_to_answer(bool time_is_up) const;
  };

  void wake(ConnectionId connection);
  void try_again(ConnectionId connection, bool time_is_up);

  EventLoop& loop_;
  std::int32_t max_bytes_;
  std::map<ConnectionId, Poll> waiting_;  // a connection has one request in hand at a time
};

}  // namespace broker
