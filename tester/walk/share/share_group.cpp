#include "tester/walk/share/share_group.hpp"

#include <fmt/format.h>

namespace tester::walk::share {

PartitionIds partitions_of(Topic& topic) {
  PartitionIds keys;
  for (std::int32_t index = 0; index < std::ssize(topic.logs); ++index) keys.insert({topic.id, {&topic, index}});
  return keys;
}

Group::Group(const std::string& name) : symbol(name), scout{"$member.scout", "scout-" + name} {
  for (const std::string member : {"ann", "bob", "cy"})
    members.push_back({"$member." + member, fmt::format("{}-{}", member, name)});
}

std::size_t Group::size() const {
  return std::ranges::count_if(members, [](const Member& member) { return member.membership.has_value(); });
}

std::vector<Member*> Group::subscribers_of(Topic& topic) {
  std::vector<Member*> subscribers;
  for (Member& member : members) {
    if (member.membership && member.membership->topics.contains(&topic)) subscribers.push_back(&member);
  }
  return subscribers;
}

// If the group has others of the topic, Kafka starts the new ones at 0, whatever share.auto.offset.reset says. Such a
// start counts as one that was never stored, so the partition is fetched only where the config gives 0 too.
void Group::add_partitions_of(Topic& topic) {
  const PartitionIds keys = partitions_of(topic);
  const bool has_some = std::ranges::any_of(keys, [&](const PartitionId& key) { return partitions.contains(key); });
  for (const PartitionId& key : keys)
    partitions.try_emplace(key, has_some ? std::optional(SharePartition(0)) : std::nullopt);
}

// Every partition goes to a subscriber, and every member gets one.
std::optional<PartitionIds> Group::assignment_of(const Member& member) {
  if (!member.membership) return std::nullopt;
  PartitionIds possible;
  bool has_rivals = false;
  for (Topic* topic : member.membership->topics) {
    possible.merge(partitions_of(*topic));
    has_rivals |= topic->exists() && subscribers_of(*topic).size() > 1;
  }
  return has_rivals && possible.size() > 1 ? std::nullopt : std::optional(possible);
}

std::optional<SharePartition> Group::as_fetched(const PartitionId& key) const {
  const auto found = partitions.find(key);
  if (found == partitions.end()) return std::nullopt;
  const std::int64_t first = policy.starts_at_earliest ? key.log()->start : key.log()->end();
  const SharePartition state = found->second.value_or(SharePartition(first));
  // Kafka chooses the start again if it has stored none, and other brokers store it at the first fetch.
  return state.is_loaded || state.stored_start || state.start() == first ? std::optional(state) : std::nullopt;
}

SharePartition* Group::loaded(const PartitionId& key) {
  const auto found = partitions.find(key);
  if (found == partitions.end()) return nullptr;
  std::optional<SharePartition>& state = found->second;
  return state && state->is_loaded ? &*state : nullptr;
}

PartitionIds Group::holdings_of(const Member& member) const {
  PartitionIds keys;
  for (const auto& [key, state] : partitions) {
    if (state && !state->held_by(member.id).empty()) keys.insert(key);
  }
  return keys;
}

bool Group::is_awaited(const PartitionId& key) const {
  return std::ranges::any_of(members, [&](const Member& member) {
    return member.session && member.is_waiting() && member.session->partitions.contains(key);
  });
}

void Group::unload() {
  for (Member& member : members) member.session.reset();
  scout.session.reset();
  for (auto& [key, state] : partitions) {
    if (state) state->unload();
  }
}

}  // namespace tester::walk::share
