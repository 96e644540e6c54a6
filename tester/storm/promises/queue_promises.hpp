// What share groups promise. Each checker is a pure function of a history, and takes close to linear time. They assume
// that a member id is used for one session, and that the groups start at the earliest offset.
#pragma once

#include "tester/storm/history.hpp"

namespace tester::storms {

// Only errors that a member must expect when its own requests race.
Finding check_queue_errors(const History& history);

// A locked record has one holder until it is let go or its lock runs out, its count rises by one up to the limit, and
// a finished one stays finished. It assumes that a request acknowledges all that its member holds in a partition.
Finding check_deliveries(const History& history);

// A session's epoch is accepted once, and the next one is accepted.
Finding check_share_sessions(const History& history);

// A produce wakes a waiting share fetch. In Kafka a release need not, and a fetch may come back early with nothing.
Finding check_share_waits(const History& history);

// No reply says how many members a group may have, or how many sessions a broker. A case must set both to this.
constexpr std::size_t few_places = 3;
Finding check_places(const History& history);

}  // namespace tester::storms
