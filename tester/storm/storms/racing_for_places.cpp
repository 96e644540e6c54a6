// More workers than a group has room for join at the same moment, and more members than the broker has sessions for
// open theirs. It takes two groups to have so many members.
#include "tester/storm/promises/promises.hpp"
#include "tester/storm/promises/queue_promises.hpp"
#include "tester/storm/share_worker.hpp"

namespace tester::storms {
namespace {

Task<> race_for_places(Storm& storm) {
  for (std::int64_t round = 0; round < storm.number("rounds"); ++round) {
    std::vector<Worker> workers = co_await hire_workers(storm, few_places + 2);
    std::vector<Task<>> openings;
    for (Worker& worker : workers) {
      if (worker.is_member())
        openings.push_back(
            worker.ask(storm_share_fetch, worker.fetch_body(std::nullopt, storm.partitions(), Millis(0))));
    }
    storm.burst();
    co_await storm.all(std::move(openings));
    co_await dismiss_workers(workers);
  }
}

Finding check_only_full(const History& history) {
  using enum protocol::ErrorCode;
  return check_errors(history, {coordinator_load_in_progress, coordinator_not_available, not_coordinator,
                                group_max_size_reached, share_session_limit_reached});
}

}  // namespace

StormKind racing_for_places() {
  return {.sends = {storm_share_heartbeat, storm_share_fetch, storm_share_acknowledge},
          .numbers = {{"rounds", 8, 1, 1'000}},
          .name_lists = {"groups"},
          .script = race_for_places,
          .checkers = {check_places, check_only_full}};
}

}  // namespace tester::storms
