// Members of consumer groups that are slow to give up partitions, and that leave and come back under the same id.
#include "tester/storm/crowd.hpp"
#include "tester/storm/promises/group_promises.hpp"

namespace tester::storms {

StormKind consumer_timers() {
  return {.sends = {storm_consumer_heartbeat},
          .numbers = {{"members", 5, 2, 50}, {"ticks", 40, 1, 10'000}},
          .name_lists = {"groups"},
          .script = [](Storm& storm) { return outlast_timers(storm, consumer_crowd); },
          .checkers = {check_group_errors, check_identities, check_owners, check_tenures}};
}

}  // namespace tester::storms
