// Committed offsets, by group id. They stand apart from the groups because they outlast members, and even a group's
// change from one protocol to the other.
#pragma once

#include <map>

#include "protocol/types.hpp"
#include "protocol/uuid.hpp"
#include "reference_broker/coordinator/coordinator_log.hpp"

namespace broker {

struct OffsetKey {
  std::string topic;
  protocol::PartitionIndex partition = 0;

  auto operator<=>(const OffsetKey&) const = default;
};

struct CommittedOffset {
  protocol::Offset offset = protocol::no_offset;  // of the next record to read
  std::int32_t leader_epoch = -1;
  std::string metadata;
  protocol::TopicId topic_id;  // zero if an old Kafka stored the offset
  protocol::Timestamp committed_at = 0;
  std::optional<protocol::Timestamp> expires_at;  // OffsetCommit v2 to v4 let the client choose

  bool operator==(const CommittedOffset&) const = default;
};

using GroupOffsets = std::map<OffsetKey, CommittedOffset>;

class OffsetStore {
 public:
  using Doomed = std::function<bool(const OffsetKey&, const CommittedOffset&)>;

  const GroupOffsets& of(std::string_view group) const;

  void commit(const std::string& group, const GroupOffsets& offsets);
  void erase_if(const std::string& group, const Doomed& doomed);
  void erase_everywhere_if(const Doomed& doomed);

  // stage: durable-groups
  // Each change is written here before it is made. If that throws, nothing changes.
  CoordinatorLog* log = nullptr;
  // These two write nothing.
  void load(const std::string& group, GroupOffsets offsets) { by_group_[group] = std::move(offsets); }
  void unload(const std::string& group) { by_group_.erase(group); }

 private:
  std::map<std::string, GroupOffsets, std::less<>> by_group_;
};

}  // namespace broker
