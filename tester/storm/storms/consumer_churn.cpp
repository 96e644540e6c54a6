// Members of consumer groups that join, change their topics, give up partitions and leave at the same moment.
#include "tester/storm/crowd.hpp"
#include "tester/storm/promises/group_promises.hpp"

namespace tester::storms {

StormKind consumer_churn() {
  return {.sends = {storm_consumer_heartbeat},
          .numbers = {{"members", 5, 2, 50}, {"rounds", 8, 1, 10'000}},
          .name_lists = {"groups"},
          .script = [](Storm& storm) { return churn_groups(storm, consumer_crowd); },
          .checkers = {check_group_errors, check_identities, check_owners, check_tenures}};
}

}  // namespace tester::storms
