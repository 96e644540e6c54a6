#include "tester/walk/share/acknowledgements.hpp"

namespace tester::walk::share {
namespace {

Json range(std::int64_t first, std::int64_t last, const std::vector<int>& types = {accept}) {
  return {{"FirstOffset", first}, {"LastOffset", last}, {"AcknowledgeTypes", types}};
}

// How many of the offsets follow on from the one at `first`, that one included.
std::size_t run_length(const std::vector<std::int64_t>& offsets, std::size_t first) {
  std::size_t end = first + 1;
  while (end < offsets.size() && offsets[end] == offsets[end - 1] + 1) ++end;
  return end - first;
}

// Ranges of records that the member holds. The first may begin before the start offset.
Acknowledgements draw_ranges(Chooser& choose, const SharePartition& state, const Member& member,
                             const std::vector<AcknowledgeType>& usable) {
  Acknowledgements drawn;
  const std::vector<std::int64_t> held = state.held_by(member.id);
  std::size_t next = 0;
  for (Chooser& entry : choose.some(3)) {
    if (next == held.size()) break;
    next = std::min(next + entry.among<std::size_t>({0, 0, 0, 1, 2}), held.size() - 1);
    const std::size_t length =
        std::min(run_length(held, next), entry.among<std::size_t>({SIZE_MAX, SIZE_MAX, 1, 2, 3}));
    const std::vector<AcknowledgeType> pattern{entry.among(usable), entry.among(usable), entry.among(usable)};
    const bool lists_types = entry.one_in(3) && length < 20;
    const std::int64_t earlier = held[next] == state.start() ? entry.among({0, 0, 1, 2}) : 0;
    const std::int64_t first = std::max<std::int64_t>(held[next] - earlier, 0);

    std::vector<int> types(lists_types ? held[next] - first : 1, lists_types ? reject : pattern[0]);
    for (std::size_t at = 0; at < length; ++at) {
      const AcknowledgeType type = drawn.verdicts[held[next + at]] = pattern[lists_types ? at % pattern.size() : 0];
      if (lists_types) types.push_back(type);
    }
    next += length;
    drawn.batches.push_back(range(first, held[next - 1], types));
  }
  return drawn;
}

// Adds a range that is refused, and with it all the others. There is only one, so that one error is right.
void spoil(Chooser& choose, const SharePartition& state, const Member& member, bool is_renewal, Json& batches) {
  std::vector<std::int64_t> not_held;
  const std::vector<std::int64_t> held = state.held_by(member.id);
  for (std::int64_t offset = state.start(); offset < state.least_end(); ++offset) {
    if (!std::ranges::binary_search(held, offset)) not_held.push_back(offset);
  }
  if (!choose.one_in(2) && !not_held.empty()) {
    const std::int64_t offset = choose.among(not_held);
    const auto later = std::ranges::find_if(batches, [&](const Json& each) { return each["LastOffset"] > offset; });
    batches.insert(later, range(offset, offset));
    return;
  }
  const std::int64_t end = state.most_end();
  std::vector<Json> faults{range(end + 1, end), range(end, end, {}), range(end, end + 2, {accept, accept})};
  // Kafka calls a range past an empty window an invalid state, and not an invalid request.
  if (state.least_end() > state.start()) faults.insert(faults.end(), 2, range(end, end));
  if (!batches.empty()) {
    if (batches.back()["FirstOffset"] < batches.back()["LastOffset"]) faults.push_back(batches.back());
    if (choose.one_in(3)) {
      batches.back()["AcknowledgeTypes"].back() = choose.among({is_renewal ? renew + 1 : renew, -1});
      return;
    }
  }
  batches.push_back(choose.among(faults));
}

Acknowledgements draw_for(Chooser& choose, const Group& group, const PartitionId& key, const SharePartition& state,
                          const Member& member, bool is_renewal) {
  std::vector<AcknowledgeType> usable{accept, release, release, release, release, accept, reject, gap};
  if (group.is_awaited(key)) std::erase(usable, release);  // it wakes the fetch on some brokers, but not on Kafka
  if (is_renewal) usable.insert(usable.end(), 4, renew);
  Acknowledgements drawn = draw_ranges(choose, state, member, usable);

  const bool is_forbidden = !group.policy.may_renew && std::ranges::any_of(drawn.verdicts, [](const auto& verdict) {
    return verdict.second == renew;
  });
  const bool is_spoilt = choose.one_in(drawn.batches.empty() ? 2 : 6) && !is_forbidden;
  if (is_spoilt) spoil(choose, state, member, is_renewal, drawn.batches);
  if (is_spoilt || is_forbidden) drawn.verdicts.clear();
  if (drawn.batches.empty() && state.start() > 0) drawn.batches.push_back(range(0, state.start() - 1, {release}));
  return drawn;
}

}  // namespace

AcknowledgementsById draw_acknowledgements(Walk& walk, Chooser& choose, Group& group, const Member& member,
                                           bool is_renewal) {
  AcknowledgementsById all;
  if (!walk.teaches("share-acknowledge")) return all;
  PartitionIds holdings = group.holdings_of(member);
  bool has_awaited = false;
  for (Chooser& entry : choose.some(3)) {
    const Partition any = walk.topics.pick_partition(entry);
    PartitionId key{any.topic->id, any};
    const bool is_stray = entry.one_in(6);
    if (!is_stray && holdings.empty()) continue;
    if (!is_stray) key = holdings.extract(std::next(holdings.begin(), entry.below(holdings.size()))).value();
    if (all.contains(key) || (group.is_awaited(key) && std::exchange(has_awaited, true))) continue;
    if (key.log() == nullptr) all[key].batches.push_back(range(0, 0));
    if (const SharePartition* state = group.loaded(key)) {
      Acknowledgements drawn = draw_for(entry, group, key, *state, member, is_renewal);
      if (!drawn.batches.empty()) all[key] = std::move(drawn);
    }
  }
  return all;
}

Acknowledgements acknowledging_all(const SharePartition& state, const Member& member, AcknowledgeType type) {
  Acknowledgements all;
  const std::vector<std::int64_t> held = state.held_by(member.id);
  for (const std::int64_t offset : held) all.verdicts[offset] = type;
  for (std::size_t next = 0; next < held.size(); next += run_length(held, next))
    all.batches.push_back(range(held[next], held[next + run_length(held, next) - 1], {type}));
  return all;
}

Json& entry_for(Json& topics, const PartitionId& key) {
  return entry_with(entry_with(topics, "TopicId", key.topic_id)["Partitions"], "PartitionIndex", key.partition.index);
}

Json as_topics(const AcknowledgementsById& all) {
  Json topics = Json::array();
  for (const auto& [key, each] : all) entry_for(topics, key)["AcknowledgementBatches"] = each.batches;
  return topics;
}

void note_acknowledged(Group& group, const AcknowledgementsById& all) {
  for (const auto& [key, each] : all) {
    if (SharePartition* state = group.loaded(key)) state->acknowledge(each.verdicts, group.policy);
  }
}

}  // namespace tester::walk::share
