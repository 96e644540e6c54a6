// Members of classic groups that join, sync, heartbeat, commit, leave and are removed at the same moment.
#include "tester/storm/crowd.hpp"
#include "tester/storm/promises/group_promises.hpp"

namespace tester::storms {

StormKind classic_churn() {
  return {.sends = {storm_join, storm_sync, storm_heartbeat, storm_leave, storm_commit},
          .numbers = {{"members", 5, 2, 50}, {"rounds", 6, 1, 10'000}},
          .name_lists = {"groups"},
          .script = [](Storm& storm) { return churn_groups(storm, classic_crowd); },
          .checkers = {check_group_errors, check_identities, check_generations, check_tenures}};
}

}  // namespace tester::storms
