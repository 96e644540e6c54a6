#include <fmt/format.h>

#include "protocol/record_batch.hpp"
#include "tester/storm/promises/log_events.hpp"
#include "tester/storm/promises/one_order.hpp"
#include "tester/storm/promises/retries.hpp"

namespace tester::storms {
namespace {

constexpr std::size_t batches_remembered = 5;

// What a partition knows of one producer. No storm's sequences get far enough to wrap.
struct ProducerState {
  std::int16_t epoch = -1;
  std::int32_t next_sequence = 0;
  std::map<std::int32_t, protocol::Offset> offsets;  // of the last batches, by base sequence
  protocol::Offset last_offset = -1;

  bool operator<(const ProducerState& other) const {
    return std::tie(epoch, next_sequence, offsets, last_offset) <
           std::tie(other.epoch, other.next_sequence, other.offsets, other.last_offset);
  }

  bool is_repeat(const protocol::BatchHeader& batch) const {
    return batch.producer_epoch == epoch && offsets.contains(batch.base_sequence);
  }

  protocol::ErrorCode error_for(const protocol::BatchHeader& batch) const {
    using enum protocol::ErrorCode;
    if (offsets.empty() || is_repeat(batch)) return none;
    if (batch.producer_epoch < epoch) return invalid_producer_epoch;
    const std::int32_t due = batch.producer_epoch == epoch ? next_sequence : 0;
    return batch.base_sequence == due ? none : out_of_order_sequence_number;
  }

  void remember(const protocol::BatchHeader& batch, protocol::Offset offset) {
    if (is_repeat(batch)) return;
    if (std::exchange(epoch, batch.producer_epoch) != batch.producer_epoch) offsets.clear();
    offsets[batch.base_sequence] = last_offset = offset;
    next_sequence = batch.base_sequence + batch.record_count;
    if (offsets.size() > batches_remembered) offsets.erase(offsets.begin());
  }
};

Claim<ProducerState> sequence_claim(const Operation& produce, const protocol::BatchHeader& batch, const Json& answer) {
  const protocol::ErrorCode error = error_in(answer);
  const protocol::Offset offset = answer.at("BaseOffset");
  const bool is_stored = error == protocol::ErrorCode::none;
  Claim<ProducerState> claim{&produce,
                             "A producer's batches are stored once each, in the order of their epochs and sequences.",
                             fmt::format("{} for epoch {} and sequence {}",
                                         is_stored ? fmt::format("was given offset {}", offset) : outcome_words(error),
                                         batch.producer_epoch, batch.base_sequence)};
  claim.fits = [=](const ProducerState& state) {
    if (error != state.error_for(batch)) return false;
    if (!is_stored) return true;
    return state.is_repeat(batch) ? offset == state.offsets.at(batch.base_sequence) : offset > state.last_offset;
  };
  if (is_stored) claim.change = [=](ProducerState& state) { state.remember(batch, offset); };
  return claim;
}

}  // namespace

Finding check_producer_ids(const History& history) {
  std::map<std::int64_t, const Operation*> given;
  for (const Operation& operation : history.operations) {
    if (!operation.is(protocol::ApiKey::init_producer_id) || !operation.is_answered()) continue;
    if (operation.reply.at("ErrorCode") != 0) continue;
    const auto [first, is_new] = given.try_emplace(operation.reply.at("ProducerId"), &operation);
    if (is_new) continue;
    return Breach{"A producer id is never given twice.",
                  fmt::format("{} and {} were both given {}", first->second->name(), operation.name(), first->first),
                  {first->second, &operation}};
  }
  return std::nullopt;
}

Finding check_sequences(const History& history) {
  std::map<std::string, std::vector<Claim<ProducerState>>> claims;
  for (const Operation& produce : history.operations) {
    if (!produce.is(protocol::ApiKey::produce)) continue;
    for (const auto& [partition, asked, answer] : partitions_of(produce, history)) {
      const protocol::BatchHeader batch = protocol::read_batch_header(records_in(*asked));
      if (answer == nullptr || batch.producer_id == protocol::no_producer_id) continue;
      claims[fmt::format("producer {} in {}", batch.producer_id, partition.name())].push_back(
          sequence_claim(produce, batch, *answer));
    }
  }
  return check_one_order(claims, history);
}

}  // namespace tester::storms
