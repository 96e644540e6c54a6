// A batch is a repeat, the next in line, or an error.
#include "reference_broker/log/producers/producers.hpp"

#include <fmt/format.h>

#include "reference_broker/common/stage.hpp"

namespace broker {

Sequence sequence_after(Sequence sequence, std::int64_t steps) {
  return static_cast<Sequence>((sequence + steps) & std::numeric_limits<Sequence>::max());
}

std::optional<AppendResult> Producers::check(const protocol::BatchHeader& header) const {
  const auto found = producers_.find(header.producer_id);
  // A stranger may start anywhere: it may have been here before, and been forgotten.
  if (found == producers_.end()) return std::nullopt;
  const Producer& producer = found->second;

  if (header.producer_epoch < producer.epoch) {
    return refused_append(protocol::ErrorCode::invalid_producer_epoch,
                          fmt::format("producer {} is at epoch {}", header.producer_id, producer.epoch));
  }
  Sequence expected = 0;
  if (header.producer_epoch == producer.epoch && !producer.batches.empty()) {
    for (const Batch& earlier : producer.batches) {
      if (earlier.first_sequence == header.base_sequence && earlier.last_offset_delta == header.last_offset_delta) {
        return AppendResult{.base_offset = earlier.base_offset, .append_time = earlier.max_timestamp};
      }
    }
    expected = sequence_after(producer.batches.back().last_sequence(), 1);
  }
  if (header.base_sequence == expected) return std::nullopt;
  return refused_append(protocol::ErrorCode::out_of_order_sequence_number,
                        fmt::format("producer {} sent the sequence {}, but {} is next", header.producer_id,
                                    header.base_sequence, expected));
}

Producers::Producer* Producers::remember(const protocol::BatchHeader& stored) {
  if (stored.producer_id < 0) return nullptr;
  Producer& producer = producers_[stored.producer_id];
  if (producer.epoch != stored.producer_epoch) producer.batches.clear();
  producer.epoch = stored.producer_epoch;
  producer.last_timestamp = stored.max_timestamp;
  if (has(Stage::restart)) {
    if (stored.has(protocol::batch_attribute::control)) {
      producer.transaction_start = protocol::no_offset;
      return &producer;
    }
    // Compaction may leave a batch without records, only to keep its sequence.
    const bool in_transaction = stored.has(protocol::batch_attribute::transactional) && stored.record_count > 0;
    if (in_transaction && producer.transaction_start < 0) producer.transaction_start = stored.base_offset;
  }
  if (stored.base_sequence < 0) return &producer;
  if (producer.batches.size() == remembered_batches) producer.batches.erase(producer.batches.begin());
  producer.batches.push_back(
      {stored.base_sequence, stored.last_offset_delta, stored.base_offset, stored.max_timestamp});
  return &producer;
}

void Producers::forget_idle_since(protocol::Timestamp time) {
  std::erase_if(producers_, [time](const auto& entry) {
    if (has(Stage::restart)) {
      if (entry.second.transaction_start >= 0) return false;
    }
    return entry.second.last_timestamp < time;
  });
}

}  // namespace broker
