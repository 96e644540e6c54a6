#include "tester/storm/crowd.hpp"

#include "tester/storm/promises/group_promises.hpp"

namespace tester::storms {
namespace {

constexpr Millis tardy_tick{20};

Task<> settle_crowd(Storm& storm, Crowd& crowd) {
  Patience patience(storm);
  while (true) {
    co_await crowd.tick(Mood::calm);
    const Finding unrest = crowd.unrest();
    if (!unrest) break;
    if (patience.has_run_out()) Storm::fail(*unrest);
    co_await patience.pause();
  }
}

Task<> dawdle(Storm& storm, std::unique_ptr<Crowd> crowd, bool turns_steady) {
  for (std::int64_t tick = 0; tick < storm.number("ticks"); ++tick) {
    co_await crowd->tick(turns_steady && tick >= storm.number("ticks") / 3 ? Mood::steady : Mood::tardy);
    co_await storm.sleep(tardy_tick);
  }
  co_await crowd->tick(Mood::leaving);
}

}  // namespace

Task<> churn_groups(Storm& storm, CrowdMaker make_crowd) {
  for (const std::string& group : storm.names("groups")) {
    const std::unique_ptr<Crowd> crowd = make_crowd(storm, group, long_timeout);
    for (std::int64_t round = 0; round < storm.number("rounds"); ++round) {
      co_await crowd->tick(Mood::restless);
      const std::int64_t most_calm_ticks = storm.dice().one_in(2) ? 6 : storm.dice().between(0, 2);
      for (std::int64_t tick = 0; tick < most_calm_ticks && !crowd->is_handing_over(); ++tick)
        co_await crowd->tick(Mood::calm);
      co_await crowd->tick(Mood::restless);
      co_await crowd->tick(Mood::wary);
      co_await settle_crowd(storm, *crowd);
    }
    co_await crowd->tick(Mood::leaving);
  }
}

Task<> outlast_timers(Storm& storm, CrowdMaker make_crowd) {
  std::vector<Task<>> tasks;
  for (const std::string& group : storm.names("groups"))
    tasks.push_back(dawdle(storm, make_crowd(storm, group, shortest_consumer_session), tasks.size() % 2 == 1));
  co_await storm.all(std::move(tasks));
}

std::vector<Client*> member_clients(Storm& storm, const std::string& group) {
  const std::vector<std::string> groups = storm.names("groups");
  const auto place = std::ranges::find(groups, group) - groups.begin();
  return storm.clients("group " + std::to_string(place + 1) + " member", storm.number("members"));
}

}  // namespace tester::storms
