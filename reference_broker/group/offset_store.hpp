// Committed offsets, by group id. They stand apart from the groups because they outlast members, and even a group's
// change from one protocol to the other.
#pragma once

#include <functional>
#include <map>

#include "protocol/message_types.hpp"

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
  // Each is told of a change before it is made. If it throws, nothing changes.
  struct Witness {
    std::function<void(const std::string& group, const GroupOffsets& committed)> commit;
    std::function<void(const std::string& group, const std::vector<OffsetKey>& erased)> erase;
  };
  using Doomed = std::function<bool(const OffsetKey&, const CommittedOffset&)>;

  void witness(Witness witness) { witness_ = std::move(witness); }

  const GroupOffsets& of(std::string_view group) const;

  void commit(const std::string& group, const GroupOffsets& offsets);
  void erase_if(const std::string& group, const Doomed& doomed);
  void erase_everywhere_if(const Doomed& doomed);

 private:
  std::map<std::string, GroupOffsets, std::less<>> by_group_;
  Witness witness_;
};

}  // namespace broker
