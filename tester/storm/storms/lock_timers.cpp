// Locks that begin while the timers of earlier ones run. In each group one batch is let go and acquired again, one is
// accepted at once, and one is accepted just as its lock runs out. The groups differ in how the first is let go.
#include <span>

#include "tester/storm/log_clients.hpp"
#include "tester/storm/promises/queue_promises.hpp"
#include "tester/storm/share_worker.hpp"

namespace tester::storms {
namespace {

// How much too early the second lock would end by the first one's timer.
constexpr Millis between_locks{150};

// The cases' share.record.lock.duration.ms, which is the least that Kafka allows.
constexpr Millis brief_lock{1'000};

constexpr std::int64_t workers_with_locks = 4;

enum class LettingGo : std::uint8_t { release_to_itself, release_to_another, close };

Task<> acquire_a_batch(Storm& storm, Worker& worker) {
  co_await worker.ask(storm_share_fetch, worker.fetch_body(std::nullopt, storm.partitions(), brief_lock, 1));
}

Task<> give_verdict(Worker& worker, Verdict verdict) {
  co_await worker.ask(storm_share_acknowledge, worker.acknowledge_body(verdict));
}

Task<> accept_at(Storm& storm, Worker& worker, Micros time) {
  co_await storm.sleep(time - storm.now());
  co_await give_verdict(worker, Verdict::accept);
}

Task<> outlast_first_locks(Storm& storm, std::span<Worker> workers, LettingGo way) {
  Worker& first = workers[0];
  Worker& second = way == LettingGo::release_to_itself ? first : workers[1];
  Worker& last_minute = workers[2];
  Worker& watcher = workers[3];
  co_await acquire_a_batch(storm, first);
  co_await acquire_a_batch(storm, watcher);
  co_await give_verdict(watcher, Verdict::accept);
  co_await acquire_a_batch(storm, last_minute);
  const Micros deadline = storm.now() + brief_lock + Micros(first.client().dice().between(-2'000, 1'000));
  co_await storm.sleep(between_locks);
  if (way == LettingGo::close) {
    co_await first.leave();
  } else {
    co_await give_verdict(first, Verdict::release);
  }
  co_await acquire_a_batch(storm, second);
  std::vector<Task<>> tasks;
  tasks.push_back(accept_at(storm, last_minute, deadline));
  tasks.push_back(drain_queue(storm, watcher));
  co_await storm.all(std::move(tasks));
}

Task<> time_locks(Storm& storm) {
  std::vector<Worker> workers = co_await hire_workers(storm, workers_with_locks);
  for (int batch = 0; batch < 3; ++batch) {
    const Append append{storm.partitions().at(0), unique_batch(storm.dice(), 2)};
    const Call call = storm.client("producer").send(storm_produce, produce_body({append}));
    co_await call;
  }
  std::vector<Task<>> groups;
  for (std::span<Worker> rest = workers; !rest.empty(); rest = rest.subspan(workers_with_locks))
    groups.push_back(
        outlast_first_locks(storm, rest.first(workers_with_locks), static_cast<LettingGo>(groups.size() % 3)));
  co_await storm.all(std::move(groups));
  co_await dismiss_workers(workers);
}

}  // namespace

StormKind lock_timers() {
  return {.sends = {storm_produce, storm_share_heartbeat, storm_share_fetch, storm_share_acknowledge},
          .name_lists = {"groups"},
          .script = time_locks,
          .checkers = {check_share_sessions, check_deliveries, check_queue_errors}};
}

}  // namespace tester::storms
