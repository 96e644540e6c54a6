// A consumer group is many small records, so that one member's step costs the same in a group of any size:
// two for the epochs, one for each regex, and for each member what it asked for, should own and does own.
#include "protocol/messages/consumer_group_current_member_assignment_record.hpp"
#include "protocol/messages/consumer_group_member_metadata_record.hpp"
#include "protocol/messages/consumer_group_metadata_record.hpp"
#include "protocol/messages/consumer_group_partition_metadata_record.hpp"
#include "protocol/messages/consumer_group_regular_expression_record.hpp"
#include "protocol/messages/consumer_group_target_assignment_member_record.hpp"
#include "protocol/messages/consumer_group_target_assignment_metadata_record.hpp"
#include "reference_broker/group/stored_groups.hpp"

namespace broker {
namespace {

using GroupEpochKey = protocol::ConsumerGroupMetadataKey;
using GroupEpochValue = protocol::ConsumerGroupMetadataValue;
using TargetEpochKey = protocol::ConsumerGroupTargetAssignmentMetadataKey;
using TargetEpochValue = protocol::ConsumerGroupTargetAssignmentMetadataValue;
using RegexKey = protocol::ConsumerGroupRegularExpressionKey;
using RegexValue = protocol::ConsumerGroupRegularExpressionValue;
using ProfileKey = protocol::ConsumerGroupMemberMetadataKey;
using TargetKey = protocol::ConsumerGroupTargetAssignmentMemberKey;
using TargetValue = protocol::ConsumerGroupTargetAssignmentMemberValue;
using OwnedKey = protocol::ConsumerGroupCurrentMemberAssignmentKey;
using OwnedValue = protocol::ConsumerGroupCurrentMemberAssignmentValue;

// Tag 0 describes a member that speaks the classic protocol, and Kafka takes a member without the tag for one. To say
// that it is not, the tag must be there and hold a single 0, where any other null struct is -1.
struct ProfileValue : protocol::ConsumerGroupMemberMetadataValue {
  bool is_classic = false;

  template <class Self, class Visit>
  static void each_tagged_field(Self& self, Visit&& visit) {
    visit(self.is_classic, true, {protocol::since(0), protocol::no_versions, 0, false});
  }
};

std::vector<OwnedValue::TopicPartitions> listed_with_epochs(const OwnedPartitions& owned) {
  auto entries = listed_by_topic<OwnedValue::TopicPartitions>(ids_of(owned));
  for (auto& entry : entries) {
    auto& epochs = entry.assignment_epochs.emplace();
    for (const protocol::PartitionIndex index : entry.partitions) epochs.push_back(owned.at({entry.topic_id, index}));
  }
  return entries;
}

// Older Kafkas stored no epoch for each partition.
OwnedPartitions owned_in(const std::vector<OwnedValue::TopicPartitions>& entries, std::int32_t member_epoch) {
  OwnedPartitions owned;
  for (const auto& entry : entries) {
    const auto& epochs = entry.assignment_epochs;
    for (std::size_t i = 0; i < entry.partitions.size(); ++i) {
      owned[{entry.topic_id, entry.partitions[i]}] = epochs && i < epochs->size() ? (*epochs)[i] : member_epoch;
    }
  }
  return owned;
}

void add_member_records(KeyedRecords& records, const std::string& group, const std::string& id,
                        const ConsumerMember& member) {
  const ConsumerProfile& profile = member.profile;
  const ConsumerSubscription& wants = profile.subscription;
  const protocol::ConsumerGroupMemberMetadataValue asked{
      .instance_id = profile.instance_id,
      .rack_id = profile.rack_id,
      .client_id = profile.client_id,
      .client_host = profile.client_host,
      .subscribed_topic_names = {wants.topics.begin(), wants.topics.end()},
      .subscribed_topic_regex = wants.regex,
      .rebalance_timeout_ms = std::chrono::duration_cast<protocol::WireMillis>(profile.rebalance_timeout),
      .server_assignor = wants.assignor};
  const TargetValue target{listed_by_topic<TargetValue::TopicPartition>(member.target)};
  const OwnedValue owned{member.epoch, member.previous_epoch, static_cast<std::int8_t>(member.state),
                         listed_with_epochs(member.assigned), listed_with_epochs(member.revoking)};
  records.push_back(keyed_record(ProfileKey{group, id}, ProfileValue{asked}));
  records.push_back(keyed_record(TargetKey{group, id}, target));
  records.push_back(keyed_record(OwnedKey{group, id}, owned));
}

// Kafka checks the order as it replays: a member's assignments go before the member does, and members that go
// before those that take their partitions.
KeyedRecords consumer_records_of(const ConsumerGroup& group, const ConsumerChanges& changes) {
  const std::string& id = group.id();
  const ConsumerRoster& roster = group.roster();
  KeyedRecords records;
  if (changes.epochs) {
    records.push_back(keyed_record(GroupEpochKey{id}, GroupEpochValue{roster.group_epoch, roster.topics_hash}));
    records.push_back(keyed_record(TargetEpochKey{id}, TargetEpochValue{roster.assignment_epoch}));
  }
  for (const std::string& member_id : changes.members) {
    if (roster.members.contains(member_id)) continue;
    records.push_back(tombstone(OwnedKey{id, member_id}));
    records.push_back(tombstone(TargetKey{id, member_id}));
    records.push_back(tombstone(ProfileKey{id, member_id}));
  }
  for (const std::string& member_id : changes.members) {
    const auto member = roster.members.find(member_id);
    if (member != roster.members.end()) add_member_records(records, id, member_id, member->second);
  }
  for (const std::string& regex : changes.regexes) {
    const auto matches = roster.regex_matches.find(regex);
    records.push_back(
        matches == roster.regex_matches.end()
            ? tombstone(RegexKey{id, regex})
            : keyed_record(RegexKey{id, regex}, RegexValue{{matches->second.begin(), matches->second.end()}}));
  }
  return records;
}

}  // namespace

void store_consumer_group(CoordinatorLog& log, const ConsumerGroup& group, const ConsumerChanges& changes) {
  log.write(group.id(), consumer_records_of(group, changes));
}

// Kafka 4.0 kept one more record for a group, and would bring the group back from it.
void erase_consumer_group(CoordinatorLog& log, const std::string& id) {
  log.write(id, {tombstone(TargetEpochKey{id}), tombstone(protocol::ConsumerGroupPartitionMetadataKey{id}),
                 tombstone(GroupEpochKey{id})});
}

std::map<std::string, ConsumerRoster> take_consumer_groups(KeyedRecords& records) {
  std::map<std::string, ConsumerRoster> rosters;
  for (const auto& [key, value] : take_records<GroupEpochKey, GroupEpochValue>(records)) {
    rosters[key.group_id].group_epoch = value.epoch;
    rosters[key.group_id].topics_hash = value.metadata_hash;
  }
  for (const auto& [key, value] : take_records<TargetEpochKey, TargetEpochValue>(records)) {
    rosters[key.group_id].assignment_epoch = value.assignment_epoch;
  }
  for (const auto& [key, value] : take_records<RegexKey, RegexValue>(records)) {
    rosters[key.group_id].regex_matches[key.regular_expression] = {value.topics.begin(), value.topics.end()};
  }
  for (const auto& [key, value] : take_records<ProfileKey, ProfileValue>(records)) {
    const TopicNames topics(value.subscribed_topic_names.begin(), value.subscribed_topic_names.end());
    const ConsumerSubscription subscription{topics, value.subscribed_topic_regex.value_or(""), value.server_assignor};
    rosters[key.group_id].members[key.member_id].profile = {
        value.instance_id, value.rack_id, value.client_id, value.client_host, value.rebalance_timeout_ms, subscription};
  }
  for (const auto& [key, value] : take_records<TargetKey, TargetValue>(records)) {
    rosters[key.group_id].members[key.member_id].target = partitions_listed_in(value.topic_partitions);
  }
  for (const auto& [key, value] : take_records<OwnedKey, OwnedValue>(records)) {
    ConsumerMember& member = rosters[key.group_id].members[key.member_id];
    member.epoch = value.member_epoch;
    member.previous_epoch = value.previous_member_epoch;
    member.state = ConsumerMember::State{value.state};
    member.assigned = owned_in(value.assigned_partitions, value.member_epoch);
    member.revoking = owned_in(value.partitions_pending_revocation, value.member_epoch);
  }
  return rosters;
}

}  // namespace broker
