// From a share group's changes to records, and back.
#include "reference_broker/share/groups/share_group_records.hpp"

#include "protocol/messages/share_group_current_member_assignment_record.hpp"
#include "protocol/messages/share_group_member_metadata_record.hpp"
#include "protocol/messages/share_group_metadata_record.hpp"
#include "protocol/messages/share_group_state_partition_metadata_record.hpp"
#include "protocol/messages/share_group_target_assignment_member_record.hpp"
#include "protocol/messages/share_group_target_assignment_metadata_record.hpp"

namespace broker {

using protocol::ShareGroupCurrentMemberAssignmentKey;
using protocol::ShareGroupCurrentMemberAssignmentValue;
using protocol::ShareGroupMemberMetadataKey;
using protocol::ShareGroupMemberMetadataValue;
using protocol::ShareGroupMetadataKey;
using protocol::ShareGroupMetadataValue;
using protocol::ShareGroupStatePartitionMetadataKey;
using protocol::ShareGroupStatePartitionMetadataValue;

namespace {

void add_share_member_records(KeyedRecords& records, const ShareGroup& group, const std::string& member_id) {
  const ShareGroupMemberMetadataKey metadata_key{group.id(), member_id};
  const ShareGroupCurrentMemberAssignmentKey assignment_key{group.id(), member_id};
  const auto found = group.members().find(member_id);
  if (found == group.members().end()) {
    // Kafka replays these in no other order. Targets are not stored here, but Kafka may have left one.
    records.push_back(tombstone(assignment_key));
    records.push_back(tombstone(protocol::ShareGroupTargetAssignmentMemberKey{group.id(), member_id}));
    records.push_back(tombstone(metadata_key));
    return;
  }
  const ShareMember& member = found->second;
  const ShareGroupMemberMetadataValue metadata{
      member.rack, member.client_id, member.client_host, {member.subscription.begin(), member.subscription.end()}};
  ShareGroupCurrentMemberAssignmentValue assignment{member.epoch, member.previous_epoch};
  list_by_topic(member.assignment, assignment.assigned_partitions);
  records.push_back(keyed_record(metadata_key, metadata));
  records.push_back(keyed_record(assignment_key, assignment));
}

}  // namespace

void store_share_group(CoordinatorLog& log, const ShareGroup& group, const Topics& topics) {
  const ShareGroupChanges& changes = group.changes();
  KeyedRecords records;
  if (changes.epoch) {
    records.push_back(keyed_record(ShareGroupMetadataKey{group.id()}, ShareGroupMetadataValue{group.epoch()}));
  }
  for (const std::string& member_id : changes.members) add_share_member_records(records, group, member_id);
  if (changes.partitions) {
    ShareGroupStatePartitionMetadataValue value;
    list_by_topic(group.partitions(), value.initialized_topics);
    // Topics that are deleted together are forgotten one at a time.
    std::erase_if(value.initialized_topics, [&](const auto& entry) { return topics.find(entry.topic_id) == nullptr; });
    for (auto& entry : value.initialized_topics) entry.topic_name = topics.find(entry.topic_id)->name;
    records.push_back(keyed_record(ShareGroupStatePartitionMetadataKey{group.id()}, value));
  }
  log.write(group.id(), records);
}

void erase_share_group(CoordinatorLog& log, const std::string& id) {
  log.write(id, {tombstone(protocol::ShareGroupTargetAssignmentMetadataKey{id}),
                 tombstone(ShareGroupStatePartitionMetadataKey{id}), tombstone(ShareGroupMetadataKey{id})});
}

std::map<std::string, StoredShareGroup> take_share_groups(KeyedRecords& records) {
  std::map<std::string, StoredShareGroup> groups;
  for (const auto& [key, value] : take_records<ShareGroupMetadataKey, ShareGroupMetadataValue>(records)) {
    groups[key.group_id].epoch = value.epoch;
  }
  for (const auto& [key, value] : take_records<ShareGroupMemberMetadataKey, ShareGroupMemberMetadataValue>(records)) {
    ShareMember& member = groups[key.group_id].members[key.member_id];
    member.rack = value.rack_id;
    member.client_id = value.client_id;
    member.client_host = value.client_host;
    member.subscription = {value.subscribed_topic_names.begin(), value.subscribed_topic_names.end()};
  }
  for (const auto& [key, value] :
       take_records<ShareGroupCurrentMemberAssignmentKey, ShareGroupCurrentMemberAssignmentValue>(records)) {
    ShareMember& member = groups[key.group_id].members[key.member_id];
    member.epoch = value.member_epoch;
    member.previous_epoch = value.previous_member_epoch;
    member.assignment = partitions_listed_in(value.assigned_partitions);
  }
  for (const auto& [key, value] :
       take_records<ShareGroupStatePartitionMetadataKey, ShareGroupStatePartitionMetadataValue>(records)) {
    groups[key.group_id].partitions = partitions_listed_in(value.initialized_topics);
    groups[key.group_id].partitions.merge(partitions_listed_in(value.initializing_topics));
  }
  return groups;
}

}  // namespace broker
