// What a broker promises across a stop or a kill, besides its logs, which `check_log` judges.
#pragma once

#include "tester/storm/history.hpp"

namespace tester::storms {

// A topic and a group's offsets are as the last acknowledged change left them, or as a later change that is in doubt.
// It assumes that each has one client, that a request changes one topic or one group's partition, and that a read of a
// topic comes after a restart and before any new change.
Finding check_changes_last(const History& history);

// No fetch that is sent after a record's accept or reject was confirmed gets that record.
Finding check_finished_records(const History& history);

// A producer that sends one batch at a time, and each until it is acknowledged, is never refused for its sequence.
Finding check_sequence_goes_on(const Operation& operation);

}  // namespace tester::storms
