// Removes classic members that have gone silent. A closed connection proves nothing: the client may reconnect.

#include "reference_broker/group/classic/classic_group.hpp"

namespace broker {

void ClassicGroup::expire_sessions(Instant now) {
  const bool promise_lapsed = std::erase_if(promised_ids_, [&](const auto& entry) { return entry.second <= now; }) > 0;
  // A member whose JoinGroup or SyncGroup waits is silent because the broker is.
  const auto is_silent = [&](const ClassicMember& member) {
    return !member.join_answer && !member.sync_answer && member.session_ends <= now;
  };
  if (remove_if(is_silent, now)) return rebalance(now);
  if (promise_lapsed) end_join_phase_if_all_came(now);
}

}  // namespace broker
