// Moves that fetch, and are answered at once.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

constexpr std::int32_t ample_bytes = 1'048'576;

// Adds a partition to the `Topics` of a Fetch.
void add_to_fetch(Walk& walk, Json& topics, int version, const Partition& partition, std::int64_t offset,
                  std::int32_t max_bytes = ample_bytes);

void fetch(Walk& walk, Chooser& choose);

// With a `MaxBytes` that runs out within the request.
void fetch_within_budget(Walk& walk, Chooser& choose);

// Every partition, one segment at a time, from the last back to the eighth last.
void fetch_everything(Walk& walk, Chooser& choose);

}  // namespace tester::walk
