// What groups promise. Each checker is a pure function of a history, and takes close to linear time.
#pragma once

#include "tester/storm/history.hpp"

namespace tester::storms {

// A request does not say how long the session of a consumer group's member is. A case must allow at least this.
constexpr Millis shortest_consumer_session{400};

// Only errors that a member of a changing group must expect.
Finding check_group_errors(const History& history);

// Of a classic group that is never deleted: a generation has one leader and one membership, its members get what the
// leader assigned, and an older generation counts for nothing.
Finding check_generations(const History& history);

// Of both protocols: ids differ, an instance has one holder, and a member that has left is gone.
Finding check_identities(const History& history);

// Of both protocols: a member that keeps to its times stays. It assumes that a member sends one request at a time,
// though others may remove it meanwhile.
Finding check_tenures(const History& history);

// Of a consumer group: a partition has one owner. It assumes the same, and that a heartbeat lists what is owned.
Finding check_owners(const History& history);

// Commits, deletions, joins and leaves take effect one at a time. It assumes that few overlap, that each names one
// group and, but for an OffsetFetch, one partition, that members subscribe to every topic, and that none expires.
Finding check_commits(const History& history);

}  // namespace tester::storms
