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

void add_member_records(GroupRecords& records, const std::string& group, const std::string& id,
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
  records.push_back(group_record(ProfileKey{group, id}, ProfileValue{asked}));
  records.push_back(group_record(TargetKey{group, id}, target));
  records.push_back(group_record(OwnedKey{group, id}, owned));
}

// Kafka checks the order as it replays: a member's assignments go before the member does, and members that go
// before those that take their partitions.
GroupRecords consumer_records_of(const ConsumerGroup& group, const ConsumerChanges& changes) {
  const std::string& id = group.id();
  const ConsumerRoster& roster = group.roster();
  GroupRecords records;
  if (changes.epochs) {
    records.push_back(group_record(GroupEpochKey{id}, GroupEpochValue{roster.group_epoch, roster.topics_hash}));
    records.push_back(group_record(TargetEpochKey{id}, TargetEpochValue{roster.assignment_epoch}));
  }
  for (const std::string& member_id : changes.members) {
    if (roster.members.contains(member_id)) continue;
    records.push_back(group_tombstone(OwnedKey{id, member_id}));
    records.push_back(group_tombstone(TargetKey{id, member_id}));
    records.push_back(group_tombstone(ProfileKey{id, member_id}));
  }
  for (const std::string& member_id : changes.members) {
    const auto member = roster.members.find(member_id);
    if (member != roster.members.end()) add_member_records(records, id, member_id, member->second);
  }
  for (const std::string& regex : changes.regexes) {
    const auto matches = roster.regex_matches.find(regex);
    records.push_back(
        matches == roster.regex_matches.end()
            ? group_tombstone(RegexKey{id, regex})
            : group_record(RegexKey{id, regex}, RegexValue{{matches->second.begin(), matches->second.end()}}));
  }
  return records;
}

void load_consumer_groups(GroupJournal& journal, ConsumerCoordinator& coordinator) {
  const auto rosters = std::make_shared<std::map<std::string, ConsumerRoster>>();
  const auto member = [rosters](const auto& key) -> ConsumerMember& {
    return (*rosters)[key.group_id].members[key.member_id];
  };
  journal.on_load<GroupEpochKey, GroupEpochValue>([rosters](const auto& key, const auto& value) {
    (*rosters)[key.group_id].group_epoch = value.epoch;
    (*rosters)[key.group_id].topics_hash = value.metadata_hash;
  });
  journal.on_load<TargetEpochKey, TargetEpochValue>([rosters](const auto& key, const auto& value) {
    (*rosters)[key.group_id].assignment_epoch = value.assignment_epoch;
  });
  journal.on_load<RegexKey, RegexValue>([rosters](const auto& key, const auto& value) {
    (*rosters)[key.group_id].regex_matches[key.regular_expression] = {value.topics.begin(), value.topics.end()};
  });
  journal.on_load<ProfileKey, ProfileValue>([member](const ProfileKey& key, const ProfileValue& value) {
    const TopicNames topics(value.subscribed_topic_names.begin(), value.subscribed_topic_names.end());
    member(key).profile = {value.instance_id,
                           value.rack_id,
                           value.client_id,
                           value.client_host,
                           value.rebalance_timeout_ms,
                           {topics, value.subscribed_topic_regex.value_or(""), value.server_assignor}};
  });
  journal.on_load<TargetKey, TargetValue>([member](const TargetKey& key, const TargetValue& value) {
    member(key).target = partitions_listed_in(value.topic_partitions);
  });
  journal.on_load<OwnedKey, OwnedValue>([member](const OwnedKey& key, const OwnedValue& value) {
    ConsumerMember& loaded = member(key);
    loaded.epoch = value.member_epoch;
    loaded.previous_epoch = value.previous_member_epoch;
    loaded.state = ConsumerMember::State{value.state};
    loaded.assigned = owned_in(value.assigned_partitions, value.member_epoch);
    loaded.revoking = owned_in(value.partitions_pending_revocation, value.member_epoch);
  });
  journal.after_load([rosters, &coordinator] {
    for (auto& [id, roster] : std::exchange(*rosters, {})) coordinator.restore(id, std::move(roster), Clock::now());
  });
}

}  // namespace

void store_consumer_groups(GroupJournal& journal, ConsumerCoordinator& coordinator) {
  coordinator.rules().save = [&journal](const ConsumerGroup& group, const ConsumerChanges& changes) {
    journal.write(group.id(), consumer_records_of(group, changes));
  };
  coordinator.rules().erase = [&journal](const ConsumerGroup& group) {
    // Kafka 4.0 kept one more record for a group, and would bring the group back from it.
    journal.write(group.id(), {group_tombstone(TargetEpochKey{group.id()}),
                               group_tombstone(protocol::ConsumerGroupPartitionMetadataKey{group.id()}),
                               group_tombstone(GroupEpochKey{group.id()})});
  };
  load_consumer_groups(journal, coordinator);
}

}  // namespace broker
