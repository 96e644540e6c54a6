// A committed offset is one record, keyed by group, topic and partition.
#include "protocol/messages/group_metadata_record.hpp"
#include "protocol/messages/offset_commit_record.hpp"
#include "reference_broker/group/stored_groups.hpp"

namespace broker {
namespace {

using protocol::OffsetCommitKey;
using protocol::OffsetCommitValue;

GroupRecord offset_record(const std::string& group, const OffsetKey& key, const CommittedOffset& one) {
  constexpr protocol::Version only_version_with_expiry = 1;
  const OffsetCommitValue value{
      one.offset,  one.leader_epoch, one.metadata, one.committed_at, one.expires_at.value_or(protocol::no_timestamp),
      one.topic_id};
  return group_record(OffsetCommitKey{group, key.topic, key.partition}, value,
                      one.expires_at ? only_version_with_expiry : OffsetCommitValue::valid_versions.last);
}

CommittedOffset offset_in(const OffsetCommitValue& value) {
  CommittedOffset one{value.offset, value.leader_epoch, value.metadata, value.topic_id, value.commit_timestamp};
  if (value.expire_timestamp != protocol::no_timestamp) one.expires_at = value.expire_timestamp;
  return one;
}

OffsetStore::Witness offset_writer(const GroupJournal& journal) {
  const auto commit = [&journal](const std::string& group, const GroupOffsets& committed) {
    GroupRecords records;
    for (const auto& [key, one] : committed) records.push_back(offset_record(group, key, one));
    journal.write(group, records);
  };
  const auto erase = [&journal](const std::string& group, const std::vector<OffsetKey>& erased) {
    GroupRecords records;
    for (const OffsetKey& key : erased) {
      records.push_back(group_tombstone(OffsetCommitKey{group, key.topic, key.partition}));
    }
    journal.write(group, records);
  };
  return {commit, erase};
}

}  // namespace

void store_offsets(GroupRegistry& groups, OffsetStore& offsets, const Topics& topics) {
  GroupJournal& journal = groups.journal();
  journal.on_load<OffsetCommitKey, OffsetCommitValue>([&](const OffsetCommitKey& key, const OffsetCommitValue& value) {
    CommittedOffset one = offset_in(value);
    const Topic* topic = topics.find(key.topic);
    if (topic != nullptr && one.topic_id.is_zero()) one.topic_id = topic->id;
    if (groups.find(key.group) == nullptr) groups.add<OffsetsOnlyGroup>(key.group);
    offsets.commit(key.group, {{{key.topic, key.partition}, one}});
  });

  journal.after_load([&] {
    offsets.witness(offset_writer(journal));  // only now, or loading would write all that it reads
    // A crash may have come between a topic's deletion and that of its offsets.
    offsets.erase_everywhere_if([&](const OffsetKey& key, const CommittedOffset& one) {
      const Topic* topic = topics.find(key.topic);
      return topic == nullptr || topic->id != one.topic_id;
    });
  });

  // Such a group has no record. But Kafka, replaying its commits, would make the group and need this to drop it.
  groups.before_removal([&](const std::string& id) {
    if (groups.find<OffsetsOnlyGroup>(id) != nullptr)
      journal.write(id, {group_tombstone(protocol::GroupMetadataKey{id})});
  });
}

}  // namespace broker
