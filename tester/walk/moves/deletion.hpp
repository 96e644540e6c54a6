// What moves a log's start: DeleteRecords, and retention.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

void delete_records(Walk& walk, Chooser& choose);

// A DeleteRecords for the offsets at which these logs should start already.
Json& confirm_starts(Walk& walk, const std::vector<Partition>& partitions);

// False if what the topic's limits delete depends on a choice that the lessons leave to the broker.
bool is_retention_certain(const Walk& walk, const Topic& topic);

// True if the next check will delete a segment.
bool is_retention_due(const Walk& walk, const Partition& partition);

// Waits until it is due nowhere. Call it after each step that may have made it so.
void await_retention(Walk& walk);

}  // namespace tester::walk
