// Workers that fetch, acknowledge, close and hang up at the same moment. Each partition has its turn, and the first
// volley of that turn is the first fetch from it. A worker's request may have a rival, on a second connection.
#include "tester/storm/log_clients.hpp"
#include "tester/storm/promises/queue_promises.hpp"
#include "tester/storm/share_worker.hpp"

namespace tester::storms {
namespace {

class QueueChurn {
 public:
  QueueChurn(Storm& storm, std::vector<Worker>& workers) : storm_(storm), workers_(workers) {
    for (const Worker& worker : workers) rival_of(worker).connect();
  }

  Task<> play_turn(TopicPartition partition) {
    partitions_ = {partition};
    for (int batch = 0; batch < 2; ++batch) co_await produce();
    for (Worker& worker : workers_) add(worker, worker.client(), storm_share_fetch, any_fetch(worker));
    co_await fire();
    for (std::int64_t round = 1; round < storm_.number("rounds"); ++round) {
      for (Worker& worker : workers_) act(worker);
      volley_.add([this] { produced_ = produce(); });
      co_await fire();
    }
  }

 private:
  Call produce() {
    const Append append{partitions_.front(), unique_batch(dice_, dice_.between(1, 3))};
    return producer_.send(storm_produce, produce_body({append}));
  }

  // Releases are the likeliest, so that some records reach the delivery limit.
  Verdict any_verdict() {
    return dice_.between(1, 5) <= 3 ? Verdict::release : dice_.one_in(3) ? Verdict::reject : Verdict::accept;
  }

  Json any_fetch(const Worker& worker) {
    const std::optional<Verdict> verdict = dice_.one_in(4) ? std::nullopt : std::optional(any_verdict());
    const Millis max_wait{dice_.between(0, 1)};
    return worker.fetch_body(verdict, partitions_, max_wait, dice_.between(1, 4));
  }

  Client& rival_of(const Worker& worker) { return storm_.client(worker.client().name() + " again"); }

  void act(Worker& worker) {
    const std::int64_t choice = worker.holds_records() ? dice_.between(1, 12) : 12;
    if (choice == 1) {
      worker.client().disconnect(dice_.one_in(2));
      worker.client().connect();
      ending_.push_back(&worker);
      return;
    }
    const bool fetches = choice > 6;
    add(worker, worker.client(), fetches ? storm_share_fetch : storm_share_acknowledge,
        fetches ? any_fetch(worker) : worker.acknowledge_body(any_verdict()));
    // Only one request of an epoch is served. One with the next epoch, or one that closes, may be served as well.
    if (choice > 8 || choice == 6) return;
    Json rival = worker.acknowledge_body(any_verdict());
    if (choice <= 3) ending_.push_back(&worker);
    if (choice <= 5) rival["ShareSessionEpoch"] = choice <= 3 ? closing_epoch : worker.epoch() + 1;
    add(worker, rival_of(worker), storm_share_acknowledge, rival);
  }

  void add(Worker& worker, Client& client, const char* api, const Json& body) {
    volley_.add([this, &worker, &client, api, body] { calls_.emplace_back(&worker, client.send(api, body)); });
  }

  Task<> fire() {
    co_await volley_.fire();
    if (produced_) co_await *produced_;
    for (std::size_t index = 0; index < calls_.size(); ++index) {
      const Call call = calls_[index].second;
      const Operation& done = co_await call;
      calls_[index].first->take_reply(done);
    }
    calls_.clear();
    for (; !ending_.empty(); ending_.pop_back()) {
      ending_.back()->forget_session();
      co_await ending_.back()->leave();
      co_await ending_.back()->join();
    }
  }

  Storm& storm_;
  Dice& dice_ = storm_.dice();
  std::vector<Worker>& workers_;
  Client& producer_ = storm_.client("producer");
  std::vector<TopicPartition> partitions_;  // the one whose turn it is
  Volley volley_{storm_};
  std::optional<Call> produced_;
  std::vector<std::pair<Worker*, Call>> calls_;
  std::vector<Worker*> ending_;
};

Task<> churn_queues(Storm& storm) {
  const std::int64_t each = storm.number("workers");
  std::vector<Worker> workers = co_await hire_workers(storm, each);
  QueueChurn churn(storm, workers);
  for (const TopicPartition& partition : storm.partitions()) co_await churn.play_turn(partition);
  co_await dismiss_workers(workers);
  for (std::size_t first = 0; first < workers.size(); first += each) {
    co_await workers[first].join();
    co_await drain_queue(storm, workers[first]);
    co_await workers[first].leave();
  }
}

}  // namespace

StormKind queue_churn() {
  return {.sends = {storm_produce, storm_share_heartbeat, storm_share_fetch, storm_share_acknowledge},
          .numbers = {{"workers", 4, 1, 50}, {"rounds", 8, 1, 1'000}},
          .name_lists = {"groups"},
          .script = churn_queues,
          .checkers = {check_share_sessions, check_deliveries, check_queue_errors}};
}

}  // namespace tester::storms
