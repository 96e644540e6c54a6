#include "tester/storm/promises/log_checks.hpp"
#include "tester/storm/promises/promises.hpp"

namespace tester::storms {

// Two batches that were given one offset also spoil the fetches that read them, and the cause says more than its
// effect.
Finding check_log(const History& history) {
  const LogEvents events = read_log_events(history);
  Finding gap;
  for (const auto& [partition, log] : events.partitions) {
    Finding found = check_offsets(partition, log);
    if (found && found->promise != promise_of_no_gaps) return found;
    if (!gap) gap = std::move(found);
  }
  if (events.breach) return events.breach;
  if (gap) return gap;
  for (const auto& [partition, log] : events.partitions) {
    if (Finding found = check_ends(partition, log)) return found;
  }
  return std::nullopt;
}

}  // namespace tester::storms
