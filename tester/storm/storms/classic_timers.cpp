// Members of classic groups that take their time, but less than their timeouts, while rounds and other members end.
#include "tester/storm/crowd.hpp"
#include "tester/storm/promises/group_promises.hpp"

namespace tester::storms {

StormKind classic_timers() {
  return {.sends = {storm_join, storm_sync, storm_heartbeat, storm_leave, storm_commit},
          .numbers = {{"members", 5, 2, 50}, {"ticks", 40, 1, 10'000}},
          .name_lists = {"groups"},
          .script = [](Storm& storm) { return outlast_timers(storm, classic_crowd); },
          .checkers = {check_group_errors, check_identities, check_generations, check_tenures}};
}

}  // namespace tester::storms
