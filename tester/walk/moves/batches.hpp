// The batches that a walk produces or seeds.
#pragma once

#include "tester/walk/topics.hpp"

namespace tester::walk {

// Timestamps lie within a second of this, in no order, so that a search by time has something to get wrong.
constexpr std::int64_t first_timestamp = 1'700'000'000'000;

// An entry of `batches`, which the topic accepts.
Json draw_batch(Chooser& choose, const Topic& topic);

// Puts it at the end of the picture of a log.
const StoredBatch& note_stored(Log& log, const Json& spec);

}  // namespace tester::walk
