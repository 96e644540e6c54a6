// Fetches that wait at the ends of the logs, and the appends that wake them. Every batch has one record and the same
// size, so it is known exactly which append a fetch is waiting for.
#pragma once

#include "tester/storm/log_clients.hpp"

namespace tester::storms {

// A fetch that waits so long comes back only if it is woken.
constexpr Millis endless_wait{60'000};

class Waiters {
 public:
  explicit Waiters(Storm& storm);

  // Sends a fetch whose MinBytes takes so many more batches, in any of these partitions.
  Call wait(Client& reader, const std::vector<TopicPartition>& partitions, std::int64_t batches,
            Millis max_wait = endless_wait);

  void append(Client& producer, const TopicPartition& partition);

  // Waits for the appends' replies, and then for the fetches that now have enough. Nothing else is appended meanwhile,
  // since that would wake a fetch that had slept through its own append.
  Task<> settle();

  // Appends one batch at a time, until no fetch is waiting.
  Task<> wake_all(Client& producer);

 private:
  struct Waiter {
    Call fetch;
    Positions from;
    std::int64_t batches = 0;
  };

  bool has_enough(const Waiter& waiter) const;

  Storm& storm_;
  std::int64_t batch_bytes_;
  Positions ends_;  // as far as the appends have been settled
  std::vector<Waiter> waiting_;
  std::vector<std::pair<Call, TopicPartition>> appends_;
};

}  // namespace tester::storms
