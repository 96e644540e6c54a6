#include "tester/walk/share/takings.hpp"

namespace tester::walk::share {
namespace {

std::optional<Offer> offer_of(const Group& group, const PartitionId& key, const Limits& limits,
                              const AcknowledgementsById& piggybacked) {
  if (key.log() == nullptr) return Offer();
  std::optional<SharePartition> state = group.as_fetched(key);
  // A waiting fetch must be left whole batches, or it is open how many bytes it finds.
  if (!state || (limits.is_exact && group.is_awaited(key))) return std::nullopt;
  std::optional<Offer> before = state->offer(*key.log(), group.policy, limits);
  if (!before || !piggybacked.contains(key)) return before;

  // Kafka fetches while it is still storing the acknowledgements, so they must make no difference.
  state->acknowledge(piggybacked.at(key).verdicts, group.policy);
  const std::optional<Offer> after = state->offer(*key.log(), group.policy, limits);
  return after && after->offsets == before->offsets && after->is_new == before->is_new ? after : std::nullopt;
}

}  // namespace

std::int32_t Takings::bytes() const {
  std::int32_t sum = 0;
  for (const auto& [key, offer] : offers) sum += offer.bytes;
  return sum;
}

std::optional<Takings> takings_of(const Group& group, const PartitionIds& partitions, const Limits& limits,
                                  const AcknowledgementsById& piggybacked) {
  if (limits.bytes != Limits().bytes && partitions.size() > 1) return std::nullopt;  // Kafka divides it among them
  Takings takings{limits};
  std::int64_t records = 0;
  bool must_be_alone = false;
  for (const PartitionId& key : partitions) {
    const std::optional<Offer> offer = offer_of(group, key, limits, piggybacked);
    if (!offer) return std::nullopt;
    if (offer->offsets.empty()) continue;
    takings.offers[key] = *offer;
    records += std::ssize(offer->offsets);
    must_be_alone |= offer->travels_alone || records > limits.records;
  }
  // Which partition goes first is the broker's choice, so it must not matter.
  return must_be_alone && takings.offers.size() > 1 ? std::nullopt : std::optional(takings);
}

Takings narrow_down(const Walk& walk, Chooser& choose, const Group& group, PartitionIds& partitions,
                    const Limits& limits, const AcknowledgementsById& piggybacked) {
  const std::size_t first_tried = choose.below(6);
  if (const auto takings = takings_of(group, partitions, limits, piggybacked)) return *takings;

  std::vector<PartitionId> busy;
  for (const PartitionId& key : PartitionIds(partitions)) {
    const std::optional<Offer> offer = offer_of(group, key, {}, piggybacked);
    if (offer && offer->offsets.empty()) continue;
    busy.push_back(key);
    partitions.erase(key);
  }
  std::vector<Limits> candidates{limits, {}};
  if (walk.teaches("share-v2")) candidates.push_back(one_record);
  for (std::size_t tried = 0; tried < busy.size(); ++tried) {
    for (const Limits& candidate : candidates) {
      PartitionIds kept = candidate.bytes == Limits().bytes ? partitions : PartitionIds();
      kept.insert(busy[(first_tried + tried) % busy.size()]);
      const std::optional<Takings> takings = takings_of(group, kept, candidate, piggybacked);
      if (!takings) continue;
      partitions = kept;
      return *takings;
    }
  }
  return {};
}

void note_acquired(Group& group, const Member& member, const Takings& takings) {
  for (const auto& [key, offer] : takings.offers) group.loaded(key)->acquire(member.id, offer);
}

}  // namespace tester::walk::share
