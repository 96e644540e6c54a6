// The arrows of the diagram in share_partition.hpp.
#include "reference_broker/share/partitions/share_partition.hpp"

#include <algorithm>

namespace broker {

using protocol::ErrorCode;
using protocol::Offset;

void SharePartition::acquire(OffsetRange offsets, std::string_view member, Instant lock_deadline) {
  const auto count = static_cast<std::int16_t>(window_.run_at(offsets.first).delivery.count + 1);
  window_.set(offsets, {RecordState::acquired, count, std::string(member), lock_deadline});
}

// stage: share-acknowledge
ErrorCode SharePartition::acknowledge(std::string_view member, std::span<const Acknowledgement> acknowledgements,
                                      const DeliveryPolicy& policy, Instant now) {
  for (const auto& [offsets, type] : acknowledgements) {
    if (const ErrorCode error = check_held(member, offsets); error != ErrorCode::none) return error;
    if (type == AcknowledgeType::renew && !policy.may_renew) return ErrorCode::invalid_record_state;
  }
  for (const auto& [offsets, type] : acknowledgements) {
    // One range may span runs with different delivery counts.
    for (Offset next = std::max(offsets.first, window_.start()); next <= offsets.last;) {
      const OffsetRange part{next, std::min(offsets.last, window_.run_at(next).offsets.last)};
      apply(part, type, policy, now);
      next = part.last + 1;
    }
  }
  drop_finished();
  return ErrorCode::none;
}

// stage: share-lock-expiry
void SharePartition::expire_locks(const DeliveryPolicy& policy, Instant now) {
  while (const RecordRun* run = window_.first_to_expire()) {
    if (run->delivery.lock_deadline > now) break;
    release(run->offsets, policy);
  }
  drop_finished();
}

// stage: share-close
void SharePartition::release_all(std::string_view member, const DeliveryPolicy& policy) {
  while (const RecordRun* run = window_.first_held_by(member)) release(run->offsets, policy);
  drop_finished();
}

void SharePartition::skip_to(Offset log_start) {
  window_.move_start(log_start);
  drop_finished();
}

void SharePartition::archive_missing(OffsetRange offsets) {
  window_.extend_to(offsets.last + 1);
  for (Offset next = window_.first_available(offsets.first); next <= offsets.last;
       next = window_.first_available(next)) {
    set_state({next, std::min(offsets.last, window_.run_at(next).offsets.last)}, RecordState::archived);
  }
  drop_finished();
}

// stage: durable-share
void SharePartition::restore(RecordRun run) {
  run.offsets.first = std::max(run.offsets.first, window_.start());
  if (run.offsets.first > run.offsets.last) return;
  window_.extend_to(run.offsets.last + 1);
  window_.set(run.offsets, std::move(run.delivery));
  drop_finished();
}

std::vector<RecordRun> SharePartition::take_changes() { return std::exchange(changes_, {}); }

// stage: share-acknowledge
ErrorCode SharePartition::check_held(std::string_view member, OffsetRange offsets) const {
  if (offsets.last < window_.start()) return ErrorCode::none;  // a repeat, whose first reply was lost
  if (window_.size() == 0) return ErrorCode::invalid_record_state;
  if (offsets.last >= window_.end()) return ErrorCode::invalid_request;
  for (Offset next = std::max(offsets.first, window_.start()); next <= offsets.last;) {
    const RecordRun& run = window_.run_at(next);
    if (run.delivery.state != RecordState::acquired || run.delivery.holder != member) {
      return ErrorCode::invalid_record_state;
    }
    next = run.offsets.last + 1;
  }
  return ErrorCode::none;
}

// stage: share-acknowledge
// From here on, `offsets` lie in one run.
void SharePartition::apply(OffsetRange offsets, AcknowledgeType type, const DeliveryPolicy& policy, Instant now) {
  switch (type) {
    case AcknowledgeType::accept: return set_state(offsets, RecordState::acknowledged);
    case AcknowledgeType::release: return release(offsets, policy);
    case AcknowledgeType::reject:
    case AcknowledgeType::gap: return set_state(offsets, RecordState::archived);
    case AcknowledgeType::renew:
      Delivery renewed = window_.run_at(offsets.first).delivery;
      renewed.lock_deadline = now + policy.lock_duration;
      return window_.set(offsets, std::move(renewed));
  }
}

// stage: share-acknowledge
void SharePartition::release(OffsetRange offsets, const DeliveryPolicy& policy) {
  const bool may_retry = window_.run_at(offsets.first).delivery.count < policy.delivery_limit;
  set_state(offsets, may_retry ? RecordState::available : RecordState::archived);
}

void SharePartition::set_state(OffsetRange offsets, RecordState state) {
  const Delivery settled{state, window_.run_at(offsets.first).delivery.count};
  window_.set(offsets, settled);
  changes_.push_back({offsets, settled});
}

void SharePartition::drop_finished() {
  while (window_.size() > 0 && window_.run_at(window_.start()).delivery.finished()) {
    window_.move_start(window_.run_at(window_.start()).offsets.last + 1);
  }
}

}  // namespace broker
