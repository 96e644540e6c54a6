// The batches that a walk produces or seeds.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

// A batch is from 1974, from 2023 or from 2100. The broker's clock is between the last two.
constexpr std::int64_t ancient_timestamp = 150'000'000'000;
constexpr std::int64_t first_timestamp = 1'700'000'000'000;
constexpr std::int64_t earliest_clock_time = first_timestamp + 10'000;
constexpr std::int64_t future_timestamp = 4'102'444'800'000;
constexpr std::int64_t no_timestamp = -1;

// Most timestamps lie within a second of this, in no order, so that a search by time has something to get wrong. It is
// in 2100 if the topic allows that, since at a restart Kafka forgets a producer whose last timestamp is a day old.
std::int64_t usual_timestamp(const Topic& topic);

// For a field of a reply that holds the time of an append.
Json clock_rule(const std::string& field);

// Each gives an entry of `batches`. The first has the keys and the times that the topic wants. The second may have any,
// and may be compressed.
Json draw_batch(Chooser& choose, const Topic& topic);
Json draw_odd_batch(const Walk& walk, Chooser& choose, const Topic& topic);

// Makes it a batch that no topic accepts.
void spoil_batch(Chooser& choose, Json& spec);

// As it would be at the end of this log, with the producer's times.
StoredBatch picture_of(const Json& spec, const Log& log);

// Puts it at the end of the picture of a log.
const StoredBatch& note_stored(Log& log, const Json& spec);

}  // namespace tester::walk
