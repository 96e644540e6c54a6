// Joining, heartbeating and leaving a share group.
#include "reference_broker/share/groups/share_group.hpp"

namespace broker {

using protocol::ErrorCode;

namespace {

AssignableTopics assignable_among(const ShareSubscription& names, const Topics& topics) {
  AssignableTopics found;
  for (const std::string& name : names) {
    if (const Topic* topic = topics.find(name)) {
      found[name] = {topic->id, static_cast<protocol::PartitionIndex>(topic->partitions.size())};
    }
  }
  return found;
}

}  // namespace

void ShareGroup::add_partition(const PartitionId& key) {
  if (partitions_.insert(key).second) changes_.partitions = true;
}

// stage: share-close
bool ShareGroup::forget_topic(const protocol::TopicId& topic) {
  const auto first = partitions_.lower_bound({topic, 0});
  const auto end = partitions_.upper_bound({topic, std::numeric_limits<protocol::PartitionIndex>::max()});
  if (first == end) return false;
  partitions_.erase(first, end);
  changes_.partitions = true;
  return true;
}

ErrorCode ShareGroup::check(const ShareHeartbeat& beat, std::size_t max_members) const {
  const auto found = members_.find(beat.member_id);
  if (found == members_.end()) {
    if (beat.epoch != share_join_epoch) return ErrorCode::unknown_member_id;
    return members_.size() < max_members ? ErrorCode::none : ErrorCode::group_max_size_reached;
  }
  const ShareMember& member = found->second;
  const bool known = beat.epoch == member.epoch || beat.epoch == member.previous_epoch;
  const bool joins_or_leaves = beat.epoch == share_join_epoch || beat.epoch == share_leave_epoch;
  return known || joins_or_leaves ? ErrorCode::none : ErrorCode::fenced_member_epoch;
}

bool ShareGroup::hear(const ShareHeartbeat& beat, const Topics& topics, Instant deadline) {
  ShareMember& member = members_[beat.member_id];
  set_deadline(beat.member_id, deadline);
  update(member, beat);
  pace_.note_heartbeat();
  if (pace_.allows(members_.size())) follow(topics);

  if (member.epoch == assignment_epoch_) return false;
  member.previous_epoch = std::exchange(member.epoch, assignment_epoch_);
  changes_.members.insert(beat.member_id);
  return std::exchange(member.assignment, member.target) != member.target;
}

void ShareGroup::remove_member(const std::string& member_id) {
  changes_.members.insert(member_id);
  const auto member = members_.find(member_id);
  by_deadline_.erase({member->second.deadline, member_id});
  members_.erase(member);
  raise_epoch();
}

// stage: share-close
void ShareGroup::expire_members(Instant now) {
  while (!by_deadline_.empty() && by_deadline_.begin()->first <= now) {
    const std::string silent = by_deadline_.begin()->second;
    remove_member(silent);
  }
}

// stage: share-close
std::optional<Instant> ShareGroup::next_deadline() const {
  return by_deadline_.empty() ? std::nullopt : std::optional(by_deadline_.begin()->first);
}

void ShareGroup::set_deadline(const std::string& member_id, Instant deadline) {
  by_deadline_.erase({std::exchange(members_.at(member_id).deadline, deadline), member_id});
  by_deadline_.emplace(deadline, member_id);
}

void ShareGroup::update(ShareMember& member, const ShareHeartbeat& beat) {
  bool reassign = beat.subscription && *beat.subscription != member.subscription;
  reassign |= std::exchange(member.fixed_assignment, beat.fixed_assignment) != beat.fixed_assignment;  // not exported
  if (reassign) {
    if (beat.subscription) member.subscription = *beat.subscription;
    raise_epoch();
  }
  const bool moved = beat.rack && beat.rack != member.rack;
  if (moved || beat.client_id != member.client_id || beat.client_host != member.client_host) {
    if (beat.rack) member.rack = beat.rack;
    member.client_id = beat.client_id;
    member.client_host = beat.client_host;
    changes_.members.insert(beat.member_id);
  }
}

// Brings the targets up to date with the members, and with topics that have appeared, grown or gone.
void ShareGroup::follow(const Topics& topics) {
  if (assignment_epoch_ == epoch_ && assignable_among(subscribed_, topics) != assignable_) raise_epoch();
  if (assignment_epoch_ != epoch_) assign(topics);
}

void ShareGroup::assign(const Topics& topics) {
  std::vector<const ShareSubscription*> subscriptions;
  subscribed_.clear();
  for (const auto& [member_id, member] : members_) {
    subscribed_.insert(member.subscription.begin(), member.subscription.end());
    if (member.fixed_assignment) continue;  // not exported
    subscriptions.push_back(&member.subscription);
  }
  assignable_ = assignable_among(subscribed_, topics);
  note_added_partitions();

  std::vector<PartitionIds> hands = assign_share_partitions(subscriptions, assignable_);
  auto hand = hands.begin();
  for (auto& [member_id, member] : members_) {
    // not exported
    if (member.fixed_assignment) {
      member.target = *member.fixed_assignment;
      for (const PartitionId& key : member.target) {
        const Topic* topic = topics.find(key.topic);  // a fixed assignment may name anything
        if (topic != nullptr && topic->partition(key.index) != nullptr) add_partition(key);
      }
      continue;
    }

    member.target = std::move(*hand++);
    for (const PartitionId& key : member.target) add_partition(key);
  }
  assignment_epoch_ = epoch_;
  pace_.note_assignment();
}

void ShareGroup::note_added_partitions() {
  for (const auto& [name, topic] : assignable_) {
    const auto& [id, partition_count] = topic;
    const auto known = partitions_.lower_bound({id, 0});
    if (known == partitions_.end() || known->topic != id) continue;
    for (protocol::PartitionIndex index = 0; index < partition_count; ++index) {
      if (partitions_.contains({id, index})) continue;
      add_partition({id, index});
      added_partitions_.insert({id, index});
    }
  }
}

// stage: durable-share
void ShareGroup::restore(std::int32_t epoch, Members members, Instant deadline) {
  epoch_ = assignment_epoch_ = epoch;
  members_ = std::move(members);
  for (const auto& [member_id, member] : members_) set_deadline(member_id, deadline);
}

void ShareGroup::raise_epoch() {
  ++epoch_;
  changes_.epoch = true;
}

}  // namespace broker
