// The checkers that many storms share. Each is a pure function of a history, and takes close to linear time.
#pragma once

#include "protocol/codes.hpp"
#include "tester/storm/history.hpp"

namespace tester::storms {

// A broker's timer may seem to run out this much early, since its clock counts whole milliseconds, or coarser ticks.
constexpr Millis timer_rounding{20};

// The first error code anywhere in a message, but for those that are allowed.
std::optional<protocol::ErrorCode> first_error(const Json& value, std::initializer_list<protocol::ErrorCode> allowed);

// No reply has an error code, but for those that are allowed.
Finding check_errors(const History& history, std::initializer_list<protocol::ErrorCode> allowed);
Finding check_no_errors(const History& history);

// What a partition's log promises, judged from Produce, Fetch and DeleteRecords, across restarts too. It assumes that
// only the storm changes the logs, that no batch is sent twice unless it is idempotent, and that each partition of a
// Produce has one batch.
Finding check_log(const History& history);

// A fetch waits for its MinBytes until its MaxWaitMs is up, and no longer than it must. Kafka also answers early at
// the end of a segment, so this is for logs of one segment.
Finding check_waits(const History& history);

}  // namespace tester::storms
