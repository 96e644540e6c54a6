// Histories of a simulated broker, with pipelining, acks 0, kills, idempotent retries and DeleteRecords.
#pragma once

#include "tester/identity/draw.hpp"
#include "tester/storm/history.hpp"

namespace tester::storms {

// Each is made once, in the second half of the history.
enum class LogFault {
  none,
  shares_an_offset,
  skips_an_offset,
  loses_a_batch,
  stores_a_batch_twice,
  swaps_two_batches,
  lowers_a_high_watermark,
  damages_a_batch,
};

// It has at least so many operations, and ends by reading each of its partitions to the end.
History simulated_history(Seed seed, std::size_t operations, LogFault fault = LogFault::none);

}  // namespace tester::storms
