// Share fetches that wait while one batch after another is produced. At first each group has one, so that no other can
// make up for a wake-up that is lost. Kafka wakes one fetch of a group for certain, and so no more are expected.
#include "tester/storm/group_clients.hpp"
#include "tester/storm/log_clients.hpp"
#include "tester/storm/promises/queue_promises.hpp"
#include "tester/storm/share_worker.hpp"

namespace tester::storms {
namespace {

class WaitingWorkers {
 public:
  WaitingWorkers(Storm& storm, std::vector<Worker>& workers) : storm_(storm), workers_(workers) {}

  // So many of each group wait, unless they do already.
  Task<> play_round(std::int64_t waiters, bool may_release) {
    Dice& dice = storm_.dice();
    Volley volley(storm_);
    for (std::size_t index = 0; index < workers_.size(); ++index) {
      if (fetches_.contains(index) || static_cast<std::int64_t>(index) % storm_.number("workers") >= waiters) continue;
      const Verdict verdict = may_release && dice.one_in(2) ? Verdict::release : Verdict::accept;
      const Json body = workers_[index].fetch_body(verdict, storm_.partitions(), long_timeout);
      volley.add(
          [this, index, body] { fetches_.emplace(index, workers_[index].client().send(storm_share_fetch, body)); });
    }
    const Append append{dice.pick(storm_.partitions()), unique_batch(dice, dice.between(1, 2))};
    std::optional<Call> produce;
    volley.add([&] { produce = producer_.send(storm_produce, produce_body({append})); });
    co_await volley.fire();
    if (produce) co_await *produce;
    for (const std::string& group : storm_.names("groups")) co_await await_one_of(group);
    std::erase_if(fetches_, [this](const auto& entry) {
      if (entry.second.has_ended()) workers_[entry.first].take_reply(entry.second.operation());
      return entry.second.has_ended();
    });
  }

  bool has_waiters() const { return !fetches_.empty(); }

 private:
  Task<> await_one_of(std::string group) {
    std::vector<Call> calls;
    for (const auto& [index, call] : fetches_) {
      if (workers_[index].group() == group) calls.push_back(call);
    }
    co_await await_any(storm_, calls);
  }

  Storm& storm_;
  std::vector<Worker>& workers_;
  Client& producer_ = *storm_.clients("producer", 1).front();
  std::map<std::size_t, Call> fetches_;  // by the worker's place
};

Task<> wake_workers(Storm& storm) {
  const std::int64_t each = storm.number("workers");
  const std::int64_t rounds = storm.number("rounds");
  std::vector<Worker> workers = co_await hire_workers(storm, each);
  WaitingWorkers waiting(storm, workers);
  for (std::int64_t round = 0; round < rounds; ++round)
    co_await waiting.play_round(round < rounds / 2 ? 1 : each, round >= rounds * 3 / 4);
  while (waiting.has_waiters()) co_await waiting.play_round(0, false);
  co_await dismiss_workers(workers);
}

}  // namespace

StormKind waiting_workers() {
  return {.sends = {storm_produce, storm_share_heartbeat, storm_share_fetch, storm_share_acknowledge},
          .numbers = {{"workers", 3, 1, 50}, {"rounds", 80, 1, 500}},
          .name_lists = {"groups"},
          .script = wake_workers,
          .checkers = {check_share_sessions, check_deliveries, check_queue_errors, check_share_waits}};
}

}  // namespace tester::storms
