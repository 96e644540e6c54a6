#include <fmt/format.h>

#include "tester/storm/log_moves.hpp"
#include "tester/storm/promises/group_events.hpp"
#include "tester/storm/share_worker.hpp"
#include "tester/storm/steady_client.hpp"

namespace tester::storms {
namespace {

// One that never acknowledges holds the start offset back. The broker must then store which of the later records are
// finished.
class SteadyWorker : public SteadyClient {
 public:
  SteadyWorker(Storm& storm, const std::string& name, std::string group, bool acknowledges)
      : SteadyClient(storm, name), worker_(storm, client(), std::move(group)), acknowledges_(acknowledges) {}

  Task<> resume() override {
    worker_.forget_session();
    co_await worker_.join();
  }

  Move next_move() override {
    if (found_nothing_) return produce_move(dice().pick(storm().partitions()), young_batch(dice()));
    std::optional<Verdict> verdict;
    if (acknowledges_ && worker_.holds_records()) verdict = dice().one_in(4) ? Verdict::reject : Verdict::accept;
    is_acknowledging_ = verdict.has_value();
    if (verdict && dice().one_in(2)) return {storm_share_acknowledge, worker_.acknowledge_body(verdict)};
    return {storm_share_fetch, worker_.fetch_body(verdict, storm().partitions(), Millis(5), 2)};
  }

  bool learn(const Operation& done) override {
    if (std::exchange(found_nothing_, false)) return false;
    if (!has_succeeded(done)) {
      worker_.forget_session();
      return false;
    }
    worker_.take_reply(done);
    found_nothing_ = done.is(protocol::ApiKey::share_fetch) && acquired_by(done, storm().history()).empty();
    return acknowledges_ ? is_acknowledging_ : !found_nothing_;
  }

 private:
  Worker worker_;
  bool acknowledges_;
  bool is_acknowledging_ = false;
  bool found_nothing_ = false;  // so it queues a batch itself, since the producers may be resting
};

}  // namespace

void add_workers(Storm& storm, SteadyClients& clients) {
  int count = 0;
  for (const std::string& group : storm.names("queues")) {
    for (const bool acknowledges : {false, true})
      clients.push_back(std::make_unique<SteadyWorker>(storm, fmt::format("worker {}", ++count), group, acknowledges));
  }
}

}  // namespace tester::storms
