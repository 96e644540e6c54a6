#include "tester/walk/consumer_group.hpp"

#include <utility>

#include "tester/walk/votes.hpp"

namespace tester::walk {

PartitionsById partitions_by_id(const Topic& topic) {
  PartitionsById partitions;
  for (std::int32_t index = 0; index < std::ssize(topic.logs); ++index) partitions.emplace(topic.id, index);
  return partitions;
}

PartitionsById ConsumerMember::target() const {
  PartitionsById partitions;
  for (const Topic* topic : named) partitions.merge(partitions_by_id(*topic));
  for (const Topic* topic : matched) partitions.merge(partitions_by_id(*topic));
  return partitions;
}

PartitionsById ConsumerMember::held() const {
  PartitionsById partitions = assigned;
  partitions.insert(revoking.begin(), revoking.end());
  return partitions;
}

bool may_still_own(const Owned& owned, const PartitionsById& partitions) {
  return std::ranges::any_of(partitions, [&](const PartitionById& each) { return !owned || owned->contains(each); });
}

std::vector<ConsumerMember*> ConsumerGroup::active_members() {
  std::vector<ConsumerMember*> active;
  for (ConsumerMember& member : members) {
    if (!member.has_stepped_out) active.push_back(&member);
  }
  return active;
}

ConsumerMember* ConsumerGroup::member_with_regex() {
  const auto found = std::ranges::find_if(members, [](const ConsumerMember& member) { return !member.regex.empty(); });
  return found == members.end() ? nullptr : &*found;
}

bool ConsumerGroup::is_taken(const Topic& topic, const ConsumerMember& by_other_than) const {
  return std::ranges::any_of(
      members, [&](const ConsumerMember& member) { return &member != &by_other_than && member.subscribes_to(topic); });
}

bool ConsumerGroup::is_held(const PartitionById& partition) const {
  return std::ranges::any_of(members, [&](const ConsumerMember& member) {
    return member.assigned.contains(partition) || member.revoking.contains(partition);
  });
}

std::optional<std::string> ConsumerGroup::assignor() const {
  std::map<std::string, int> votes;
  for (const ConsumerMember& member : members) {
    if (!member.assignor.empty()) ++votes[member.assignor];
  }
  return votes.empty() ? "uniform" : sole_winner(votes);
}

void ConsumerGroup::raise_epoch() {
  for (ConsumerMember& member : members) member.is_behind = true;
  is_target_stale = !members.empty();
  has_unnoticed_topics = has_unnoticed_topics && !members.empty();
}

bool ConsumerGroup::reconcile(ConsumerMember& member, const Owned& owned) {
  is_target_stale = has_unnoticed_topics = false;
  const PartitionsById target = member.target();
  if (member.assigned != target) member.may_use_previous_epoch = false;
  if (may_still_own(owned, member.revoking)) return false;

  member.revoking = member.assigned;
  std::erase_if(member.revoking, [&](const PartitionById& each) { return target.contains(each); });
  std::erase_if(member.assigned, [&](const PartitionById& each) { return !target.contains(each); });
  if (may_still_own(owned, member.revoking)) return false;

  member.revoking.clear();
  for (const PartitionById& partition : target) {
    if (!is_held(partition)) member.assigned.insert(partition);
  }
  if (member.is_behind) member.may_use_previous_epoch = !member.epochs.empty();
  return std::exchange(member.is_behind, false);
}

}  // namespace tester::walk
