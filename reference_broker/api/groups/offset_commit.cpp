// OffsetCommit, v2-v10: a group notes how far it has read. v10 names topics by id.
//
// A partition that does not exist fails alone. The group then admits the rest together, or refuses them together.

#include "protocol/messages/offset_commit.hpp"

#include "reference_broker/api/apis.hpp"
#include "reference_broker/group/consuming_group.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {
namespace {

using protocol::ErrorCode;
using protocol::OffsetCommitRequest;
using protocol::OffsetCommitResponse;

constexpr protocol::Version first_commit_with_member_epochs = 9;
constexpr protocol::Version first_commit_by_topic_id = 10;

// A request has the group's id once, but each partition's record has it again.
constexpr std::size_t max_repeated_group_id_bytes = std::size_t{16} << 20U;

std::size_t utf8_character_count(std::string_view text) {
  const auto starts_character = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
  return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}

// The offset itself is not checked: it means something only to the consumer.
ErrorCode check_commit(const Node& node, const Topic* topic,
                       const OffsetCommitRequest::OffsetCommitRequestPartition& one, bool by_id) {
  if (topic == nullptr && by_id) return ErrorCode::unknown_topic_id;
  if (topic == nullptr || topic->partition(one.partition_index) == nullptr)
    return ErrorCode::unknown_topic_or_partition;
  const bool fits = utf8_character_count(one.committed_metadata.value_or("")) <= node.max_offset_metadata_length;
  return fits ? ErrorCode::none : ErrorCode::offset_metadata_too_large;
}

// The group's refusal goes before a complaint about the metadata.
bool partition_exists(ErrorCode checked) {
  return checked == ErrorCode::none || checked == ErrorCode::offset_metadata_too_large;
}

std::optional<protocol::Timestamp> expiry_of(const OffsetCommitRequest& request, protocol::Timestamp now) {
  if (request.retention_time_ms == -1) return std::nullopt;
  return now + std::clamp(request.retention_time_ms, std::int64_t{0}, std::numeric_limits<std::int64_t>::max() - now);
}

ErrorCode admit_commit(Node& node, const OffsetCommitRequest& request, std::span<const PartitionId> partitions,
                       protocol::Version version) {
  const Committer who{request.member_id, request.group_instance_id, request.generation_id_or_member_epoch,
                      version >= first_commit_with_member_epochs};
  if (auto* group = node.groups.find<ConsumingGroup>(request.group_id)) {
    return group->admit_commit(who, partitions, node.scheduler.now());
  }
  if (node.groups.find(request.group_id) != nullptr) return ErrorCode::group_id_not_found;  // stage: share-heartbeat
  // Whoever claims a generation belongs to a group that is gone.
  if (who.epoch >= 0) return who.knows_member_epochs ? ErrorCode::group_id_not_found : ErrorCode::illegal_generation;
  const ErrorCode error = node.groups.check_room_for(request.group_id);
  if (error == ErrorCode::none) node.groups.add<OffsetsOnlyGroup>(request.group_id);
  return error;
}

OffsetCommitResponse offset_commit(Node& node, const OffsetCommitRequest& request, const RequestContext& context) {
  const Topics& topics = node.metadata.topics;
  const bool by_id = context.version() >= first_commit_by_topic_id;
  const protocol::Timestamp now = node.scheduler.wall_time();
  OffsetCommitResponse response;
  std::vector<PartitionId> partitions;
  GroupOffsets accepted;
  bool names_known_partition = false;
  for (const auto& asked : request.topics) {
    const Topic* topic = by_id ? topics.find(asked.topic_id) : topics.find(asked.name);
    response.topics.push_back({asked.name, asked.topic_id, {}});
    for (const auto& one : asked.partitions) {
      const ErrorCode error = check_commit(node, topic, one, by_id);
      response.topics.back().partitions.push_back({one.partition_index, error});
      names_known_partition = names_known_partition || partition_exists(error);
      if (error != ErrorCode::none) continue;
      partitions.push_back({topic->id, one.partition_index});
      accepted[{topic->name, one.partition_index}] = {
          one.committed_offset,   one.committed_leader_epoch, one.committed_metadata.value_or(""), topic->id, now,
          expiry_of(request, now)};
    }
  }
  if (!names_known_partition) return response;

  const bool fits = request.group_id.size() * accepted.size() <= max_repeated_group_id_bytes;
  const ErrorCode verdict =
      fits ? admit_commit(node, request, partitions, context.version()) : ErrorCode::invalid_commit_offset_size;
  if (verdict == ErrorCode::none) {
    if (!accepted.empty()) node.offsets.commit(request.group_id, accepted);
    return response;
  }
  for (auto& topic : response.topics) {
    for (auto& result : topic.partitions) {
      if (partition_exists(result.error_code)) result.error_code = verdict;
    }
  }
  return response;
}

}  // namespace

Api offset_commit_api() { return api_of<OffsetCommitRequest, offset_commit>(); }

}  // namespace broker
