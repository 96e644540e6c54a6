// A committed offset is one record, keyed by group, topic and partition.

#include "protocol/messages/offset_commit_record.hpp"
#include "reference_broker/group/stored_groups.hpp"

namespace broker {
namespace {

using protocol::OffsetCommitKey;
using protocol::OffsetCommitValue;

KeyedRecord offset_record(const std::string& group, const OffsetKey& key, const CommittedOffset& one) {
  constexpr protocol::Version only_version_with_expiry = 1;
  const OffsetCommitValue value{
      one.offset,  one.leader_epoch, one.metadata, one.committed_at, one.expires_at.value_or(protocol::no_timestamp),
      one.topic_id};
  return keyed_record(OffsetCommitKey{group, key.topic, key.partition}, value,
                      one.expires_at ? only_version_with_expiry : OffsetCommitValue::valid_versions.last);
}

CommittedOffset offset_in(const OffsetCommitValue& value) {
  CommittedOffset one{value.offset, value.leader_epoch, value.metadata, value.topic_id, value.commit_timestamp};
  if (value.expire_timestamp != protocol::no_timestamp) one.expires_at = value.expire_timestamp;
  return one;
}

}  // namespace

void store_offsets(CoordinatorLog& log, const std::string& group, const GroupOffsets& committed) {
  KeyedRecords records;
  for (const auto& [key, one] : committed) records.push_back(offset_record(group, key, one));
  log.write(group, records);
}

void erase_offsets(CoordinatorLog& log, const std::string& group, const std::vector<OffsetKey>& keys) {
  KeyedRecords records;
  for (const OffsetKey& key : keys) records.push_back(tombstone(OffsetCommitKey{group, key.topic, key.partition}));
  log.write(group, records);
}

std::map<std::string, GroupOffsets> take_offsets(KeyedRecords& records, const Topics& topics) {
  std::map<std::string, GroupOffsets> by_group;
  for (const auto& [key, value] : take_records<OffsetCommitKey, OffsetCommitValue>(records)) {
    CommittedOffset& one = by_group[key.group][{key.topic, key.partition}] = offset_in(value);
    const Topic* topic = topics.find(key.topic);
    if (topic != nullptr && one.topic_id.is_zero()) one.topic_id = topic->id;
  }
  return by_group;
}

}  // namespace broker
