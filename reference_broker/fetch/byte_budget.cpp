#include "reference_broker/fetch/byte_budget.hpp"

#include "reference_broker/settings.hpp"

namespace broker {

std::int32_t max_fetch_bytes(const Settings& settings) {
  // The upper bound leaves room for the rest of a reply, whose size must fit in 31 bits.
  return settings.integer<std::int32_t>("fetch.max.bytes", 55 << 20, 1024, 1 << 30);
}

ReadResult ByteBudget::operator()(const Log& log, const WantedPartition& wanted) {
  // Clients that stop at an older version cannot read zstd (KIP-110).
  if (version_ < 10 && log.config().codec == protocol::Codec::zstd) {
    return {.error = protocol::ErrorCode::unsupported_compression_type};
  }
  std::size_t left = max_bytes_ - std::min(spent_, max_bytes_);
  // With no descriptor to lend, even a long run of records is copied.
  if (memory_left_ == 0 || !log.files().can_lend()) left = std::min(left, memory_left_);
  const std::size_t limit = std::min(as_size(wanted.partition_max_bytes), left);
  ReadResult result = log.read(wanted.fetch_offset, limit, /*at_least_one_batch=*/spent_ == 0);
  const std::size_t size = protocol::size_of(result.records);
  spent_ += size;
  if (!std::holds_alternative<protocol::FileRange>(result.records)) memory_left_ -= std::min(memory_left_, size);
  behind_ = behind_ || wanted.fetch_offset < log.segments().back().base_offset;
  return result;
}

}  // namespace broker
