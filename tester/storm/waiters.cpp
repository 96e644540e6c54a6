#include "tester/storm/waiters.hpp"

namespace tester::storms {

Waiters::Waiters(Storm& storm)
    : storm_(storm), batch_bytes_(std::ssize(unique_batch(storm.dice(), 1))), ends_(storm.history().seeded_ends) {}

Call Waiters::wait(Client& reader, const std::vector<TopicPartition>& partitions, std::int64_t batches,
                   Millis max_wait) {
  Positions from;
  for (const TopicPartition& partition : partitions) from[partition] = ends_[partition];
  // The least and the most that the last batch is needed for.
  const std::int64_t min_bytes = reader.dice().one_in(2) ? (batches - 1) * batch_bytes_ + 1 : batches * batch_bytes_;
  const Call fetch = reader.send(storm_fetch, fetch_body(storm_, from, {max_wait, min_bytes}));
  waiting_.push_back({fetch, std::move(from), batches});
  return fetch;
}

void Waiters::append(Client& producer, const TopicPartition& partition) {
  const Append one{partition, unique_batch(producer.dice(), 1)};
  appends_.emplace_back(producer.send(storm_produce, produce_body({one})), partition);
}

bool Waiters::has_enough(const Waiter& waiter) const {
  std::int64_t batches = 0;
  for (const auto& [partition, offset] : waiter.from) batches += ends_.at(partition) - offset;
  return batches >= waiter.batches;
}

Task<> Waiters::settle() {
  for (const auto& append : appends_) {
    const Call produce = append.first;
    co_await produce;
    ++ends_[append.second];
  }
  appends_.clear();
  std::vector<Call> due;
  for (const Waiter& waiter : waiting_) {
    if (!has_enough(waiter)) continue;
    waiter.fetch.expect_now();
    due.push_back(waiter.fetch);
  }
  for (const Call& fetch : due) co_await fetch;
  std::erase_if(waiting_, [](const Waiter& waiter) { return waiter.fetch.has_ended(); });
}

Task<> Waiters::wake_all(Client& producer) {
  co_await settle();
  while (!waiting_.empty()) {
    const Positions& awaited = producer.dice().pick(waiting_).from;
    append(producer, std::next(awaited.begin(), producer.dice().between(0, std::ssize(awaited) - 1))->first);
    co_await settle();
  }
}

}  // namespace tester::storms
