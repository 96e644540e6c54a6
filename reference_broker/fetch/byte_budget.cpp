#include "reference_broker/fetch/byte_budget.hpp"

namespace broker {

ReadResult ByteBudget::read(const Log& log, protocol::Offset offset, protocol::Offset bound,
                            std::int32_t partition_max_bytes) {
  std::size_t left = max_bytes_ - std::min(spent_, max_bytes_);
  // With no descriptor to lend, even a long run of records is copied.
  if (memory_left_ == 0 || !log.files().can_lend()) left = std::min(left, memory_left_);
  const std::size_t limit = std::min(as_size(partition_max_bytes), left);
  ReadResult result = log.read(offset, bound, limit, /*at_least_one_batch=*/spent_ == 0);
  const std::size_t size = protocol::size_of(result.records);
  spent_ += size;
  if (!std::holds_alternative<protocol::FileRange>(result.records)) memory_left_ -= std::min(memory_left_, size);
  behind_ = behind_ || offset < log.segments().back().base_offset;  // stage: fetch-long-poll
  return result;
}

}  // namespace broker
