#include "tester/walk/share/share_partition.hpp"

namespace tester::walk::share {
namespace {

// The reference broker ends a reply rather than send this many batches with nothing to acquire.
constexpr int most_barren_batches = 16;

}  // namespace

std::vector<std::int64_t> SharePartition::held_by(const std::string& member) const {
  std::vector<std::int64_t> offsets;
  for (const auto& [offset, delivery] : deliveries_) {
    if (delivery.holder == member) offsets.push_back(offset);
  }
  return offsets;
}

std::vector<std::int64_t> SharePartition::available(std::int64_t first, std::int64_t end) const {
  std::vector<std::int64_t> offsets;
  for (std::int64_t offset = std::max(first, start_); offset < end; ++offset) {
    const auto found = deliveries_.find(offset);
    if (found == deliveries_.end() || (found->second.holder.empty() && !found->second.is_finished))
      offsets.push_back(offset);
  }
  return offsets;
}

std::optional<Offer> SharePartition::offer_by_lessons(const Log& log, const Policy& policy,
                                                      const Limits& limits) const {
  Offer offer;
  std::int32_t sent_bytes = 0;
  int barren_batches = 0;
  for (const StoredBatch& batch : log.batches_from(start_)) {
    const std::int64_t end = batch.base_offset + batch.records;
    offer.fills_window = end > most_end_ && std::max(offer.end, most_end_) - start_ >= policy.max_record_locks;
    if (offer.fills_window) break;
    std::vector<std::int64_t> offsets = available(batch.base_offset, end);
    if (offsets.empty() && offer.offsets.empty()) continue;
    sent_bytes += batch.bytes;
    barren_batches += offsets.empty() ? 1 : 0;
    if (offsets.empty()) continue;
    if (barren_batches >= most_barren_batches) return std::nullopt;

    const std::int64_t wanted = limits.records - std::ssize(offer.offsets);
    offer.travels_alone = wanted < std::ssize(offsets) || sent_bytes > limits.bytes;
    if (wanted <= 0 || (sent_bytes > limits.bytes && !offer.offsets.empty())) break;
    if (limits.is_exact && wanted < std::ssize(offsets)) offsets.resize(wanted);
    offer.offsets.insert(offer.offsets.end(), offsets.begin(), offsets.end());
    offer.bytes += batch.bytes;
    offer.end = end;
  }
  return offer;
}

std::optional<Offer> SharePartition::offer(const Log& log, const Policy& policy, const Limits& limits) const {
  std::optional<Offer> offer = offer_by_lessons(log, policy, limits);
  if (!offer) return std::nullopt;
  const std::vector<std::int64_t> in_window = available(start_, most_end_);
  offer->is_new = in_window.empty();

  // A broker may hand out fewer records at a time once they have used up half of their deliveries, but never none.
  const auto is_suspect = [&](std::int64_t offset) {
    return deliveries_.contains(offset) && deliveries_.at(offset).count >= std::max(2, (policy.delivery_limit + 1) / 2);
  };
  if (std::ranges::any_of(in_window, is_suspect)) {
    if (offer->offsets.size() > 1) return std::nullopt;
    offer->travels_alone = true;
  }
  if (limits == one_record && !offer->is_new && in_window.front() - start_ < policy.max_record_locks) return offer;

  // Kafka rounds MaxRecords up to the ranges in which the records first went out, and not to batches.
  if (!limits.is_exact && std::ssize(in_window) > limits.records) return std::nullopt;

  // It also counts released records against the room that is left in the window, and a record limit meets it exactly.
  const std::int64_t room = policy.max_record_locks - (most_end_ - start_);
  if (!offer->fills_window && std::ssize(offer->offsets) <= room) return offer;
  const bool is_agreed = least_end_ == most_end_ && (room <= 0 || (offer->is_new && !limits.is_exact));
  return is_agreed ? offer : std::nullopt;
}

void SharePartition::acquire(const std::string& member, const Offer& offer) {
  for (const std::int64_t offset : offer.offsets) {
    ++deliveries_[offset].count;
    deliveries_[offset].holder = member;
    least_end_ = std::max(least_end_, offset + 1);
  }
  most_end_ = std::max(most_end_, offer.end);
}

void SharePartition::acknowledge(const Verdicts& verdicts, const Policy& policy) {
  for (const auto& [offset, type] : verdicts) {
    if (type == renew) continue;
    Delivery& delivery = deliveries_.at(offset);
    delivery.holder.clear();
    delivery.is_finished = type != release || delivery.count >= policy.delivery_limit;
    stored_start = start_;
  }
  while (deliveries_.contains(start_) && deliveries_.at(start_).is_finished) deliveries_.erase(start_++);
  least_end_ = std::max(least_end_, start_);
}

void SharePartition::unload() {
  is_loaded = false;
  least_end_ = start_;
  for (auto& [offset, delivery] : deliveries_) {
    if (!std::exchange(delivery.holder, {}).empty()) --delivery.count;
    if (delivery.count > 0) least_end_ = offset + 1;
  }
}

}  // namespace tester::walk::share
