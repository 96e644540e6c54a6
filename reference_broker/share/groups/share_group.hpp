// A share group's members and their assignments. Every change to members or topics raises the group's epoch, and each
// member catches up at its own next heartbeat. Nobody waits for anybody: two members may hold one partition.
#pragma once

#include <utility>

#include "protocol/codes.hpp"
#include "reference_broker/common/alarm.hpp"
#include "reference_broker/group/assignment_pace.hpp"
#include "reference_broker/group/group.hpp"
#include "reference_broker/metadata/topics.hpp"
#include "reference_broker/share/groups/share_assignor.hpp"

namespace broker {

struct ShareGroups;  // stage: share-delete

constexpr std::int32_t share_join_epoch = 0;
constexpr std::int32_t share_leave_epoch = -1;

// What a member says about itself. An empty field means "as before".
struct ShareHeartbeat {
  std::string member_id;
  std::int32_t epoch = share_join_epoch;
  std::string client_id;
  std::string client_host;
  std::optional<std::string> rack;
  std::optional<ShareSubscription> subscription;

  // not exported
  std::optional<PartitionIds> fixed_assignment;  // given instead of the assignor's; here empty means none
};

struct ShareMember {
  std::string client_id;
  std::string client_host;
  std::optional<std::string> rack;
  ShareSubscription subscription;
  std::optional<PartitionIds> fixed_assignment;  // not exported

  std::int32_t epoch = share_join_epoch;
  std::int32_t previous_epoch = share_join_epoch;  // still accepted: the reply that ended it may have been lost
  PartitionIds assignment;                         // as the member was last told
  PartitionIds target;                             // as the assignor last decided
  Instant deadline{};
};

// What has changed that must outlive a crash.
struct ShareGroupChanges {
  bool epoch = false;
  bool partitions = false;
  std::set<std::string> members;  // joined, changed or gone
};

class ShareGroup final : public Group {
 public:
  using Members = std::map<std::string, ShareMember, std::less<>>;

  using Group::Group;

  std::string_view type() const override { return "share"; }
  std::string_view state() const override { return has_members() ? "Stable" : "Empty"; }
  std::string_view protocol_type() const override { return "share"; }
  bool has_members() const override { return !members_.empty(); }
  void on_delete() override;  // stage: share-delete

  std::int32_t epoch() const { return epoch_; }
  std::int32_t assignment_epoch() const { return assignment_epoch_; }
  const Members& members() const { return members_; }

  // Those that the group may fetch from: all that were ever assigned or given a start offset.
  const PartitionIds& partitions() const { return partitions_; }
  void add_partition(const PartitionId& key);

  // Those that were first assigned since the last call, in topics that the group had before.
  PartitionIds take_added_partitions() { return std::exchange(added_partitions_, {}); }

  // UNKNOWN_MEMBER_ID, FENCED_MEMBER_EPOCH, GROUP_MAX_SIZE_REACHED, or none.
  protocol::ErrorCode check(const ShareHeartbeat& beat, std::size_t max_members) const;

  // Takes a heartbeat that passed the check, and says whether the member's assignment changed.
  bool hear(const ShareHeartbeat& beat, const Topics& topics, Instant deadline);

  void remove_member(const std::string& member_id);

  // stage: share-close
  bool forget_topic(const protocol::TopicId& topic);  // false if the group had none of it
  void expire_members(Instant now);
  std::optional<Instant> next_deadline() const;

  // stage: share-close
  // Since they were last taken.
  const ShareGroupChanges& changes() const { return changes_; }
  ShareGroupChanges take_changes() { return std::exchange(changes_, {}); }

  void raise_epoch();

  void restore(std::int32_t epoch, Members members, Instant deadline);  // stage: durable-share

  Alarm session_alarm;           // stage: share-close
  ShareGroups* owner = nullptr;  // stage: share-delete

 private:
  void set_deadline(const std::string& member_id, Instant deadline);
  void update(ShareMember& member, const ShareHeartbeat& beat);
  void follow(const Topics& topics);
  void assign(const Topics& topics);
  void note_added_partitions();

  std::int32_t epoch_ = 0;
  std::int32_t assignment_epoch_ = 0;  // the group's epoch when the targets were decided
  Members members_;
  std::set<std::pair<Instant, std::string>> by_deadline_;
  AssignmentPace pace_;
  ShareSubscription subscribed_;  // by any member, as of the assignment epoch
  AssignableTopics assignable_;   // those of them that existed
  PartitionIds partitions_;
  PartitionIds added_partitions_;
  ShareGroupChanges changes_;
};

}  // namespace broker
