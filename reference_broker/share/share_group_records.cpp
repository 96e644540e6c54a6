// From a share group's changes to records, and back.
#include "reference_broker/share/share_group_records.hpp"

#include "protocol/messages/share_group_current_member_assignment_record.hpp"
#include "protocol/messages/share_group_member_metadata_record.hpp"
#include "protocol/messages/share_group_metadata_record.hpp"
#include "protocol/messages/share_group_state_partition_metadata_record.hpp"
#include "protocol/messages/share_group_target_assignment_member_record.hpp"
#include "protocol/messages/share_group_target_assignment_metadata_record.hpp"
#include "reference_broker/text.hpp"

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

void add_share_member_records(GroupRecords& records, const ShareGroup& group, const std::string& member_id) {
  const ShareGroupMemberMetadataKey metadata_key{group.id(), member_id};
  const ShareGroupCurrentMemberAssignmentKey assignment_key{group.id(), member_id};
  const auto found = group.members().find(member_id);
  if (found == group.members().end()) {
    // Kafka replays these in no other order. Targets are not stored here, but Kafka may have left one.
    records.push_back(group_tombstone(assignment_key));
    records.push_back(group_tombstone(protocol::ShareGroupTargetAssignmentMemberKey{group.id(), member_id}));
    records.push_back(group_tombstone(metadata_key));
    return;
  }
  const ShareMember& member = found->second;
  const ShareGroupMemberMetadataValue metadata{
      member.rack, member.client_id, member.client_host, {member.subscription.begin(), member.subscription.end()}};
  ShareGroupCurrentMemberAssignmentValue assignment{member.epoch, member.previous_epoch};
  list_by_topic(member.assignment, assignment.assigned_partitions);
  records.push_back(group_record(metadata_key, metadata));
  records.push_back(group_record(assignment_key, assignment));
}

GroupRecords share_group_records(const ShareGroup& group, const ShareGroupChanges& changes, const Topics& topics) {
  GroupRecords records;
  if (changes.epoch) {
    records.push_back(group_record(ShareGroupMetadataKey{group.id()}, ShareGroupMetadataValue{group.epoch()}));
  }
  for (const std::string& member_id : changes.members) add_share_member_records(records, group, member_id);
  if (changes.partitions) {
    ShareGroupStatePartitionMetadataValue value;
    list_by_topic(group.partitions(), value.initialized_topics);
    // Topics that are deleted together are forgotten one at a time.
    std::erase_if(value.initialized_topics, [&](const auto& entry) { return topics.find(entry.topic_id) == nullptr; });
    for (auto& entry : value.initialized_topics) entry.topic_name = topics.find(entry.topic_id)->name;
    records.push_back(group_record(ShareGroupStatePartitionMetadataKey{group.id()}, value));
  }
  return records;
}

ShareGroup& loaded_share_group(ShareCoordinator& coordinator, const std::string& group_id) {
  ShareGroup* group = coordinator.find_or_create(group_id).group;
  if (group == nullptr) throw std::runtime_error("cannot load " + in_quotes(group_id) + " as a share group");
  return *group;
}

void load_share_groups(GroupJournal& journal, ShareCoordinator& coordinator) {
  journal.on_load<ShareGroupMetadataKey, ShareGroupMetadataValue>([&coordinator](const auto& key, const auto& value) {
    loaded_share_group(coordinator, key.group_id).restore_epoch(value.epoch);
  });
  journal.on_load<ShareGroupMemberMetadataKey, ShareGroupMemberMetadataValue>(
      [&coordinator](const auto& key, const auto& value) {
        ShareMember& member = loaded_share_group(coordinator, key.group_id).restore_member(key.member_id);
        member.rack = value.rack_id;
        member.client_id = value.client_id;
        member.client_host = value.client_host;
        member.subscription = {value.subscribed_topic_names.begin(), value.subscribed_topic_names.end()};
      });
  journal.on_load<ShareGroupCurrentMemberAssignmentKey, ShareGroupCurrentMemberAssignmentValue>(
      [&coordinator](const auto& key, const auto& value) {
        ShareMember& member = loaded_share_group(coordinator, key.group_id).restore_member(key.member_id);
        member.epoch = value.member_epoch;
        member.previous_epoch = value.previous_member_epoch;
        member.assignment = partitions_listed_in(value.assigned_partitions);
      });
  journal.on_load<ShareGroupStatePartitionMetadataKey, ShareGroupStatePartitionMetadataValue>(
      [&coordinator](const auto& key, const auto& value) {
        ShareGroup& group = loaded_share_group(coordinator, key.group_id);
        PartitionIds partitions = partitions_listed_in(value.initialized_topics);
        partitions.merge(partitions_listed_in(value.initializing_topics));
        for (const PartitionId& partition : partitions) {
          if (coordinator.topics.find_log(partition.topic, partition.index) != nullptr) group.add_partition(partition);
        }
      });
  journal.after_load([&coordinator] {
    coordinator.for_each_group([&](ShareGroup& group) {
      const Instant deadline = Clock::now() + coordinator.configs.of(group.id()).session_timeout;
      for (const auto& [member_id, member] : group.members()) group.set_deadline(member_id, deadline);
      group.take_changes();  // what was just read needs no writing
      if (group.has_members()) group.raise_epoch();
      coordinator.announce(group);
    });
  });
}

}  // namespace

void keep_share_groups(GroupJournal& journal, ShareCoordinator& coordinator) {
  load_share_groups(journal, coordinator);
  coordinator.on_changed.emplace_back([&](const ShareGroup& group, const ShareGroupChanges& changes) {
    journal.write(group.id(), share_group_records(group, changes, coordinator.topics));
  });
  coordinator.on_deleted.emplace_back([&journal](const ShareGroup& group) {
    journal.write(group.id(), {group_tombstone(protocol::ShareGroupTargetAssignmentMetadataKey{group.id()}),
                               group_tombstone(ShareGroupStatePartitionMetadataKey{group.id()}),
                               group_tombstone(ShareGroupMetadataKey{group.id()})});
  });
}

}  // namespace broker
