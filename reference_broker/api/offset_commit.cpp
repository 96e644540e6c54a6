// A partition that does not exist fails alone. The group then admits the rest together, or refuses them together.
#include "reference_broker/api/offset_commit.hpp"

#include <algorithm>

#include "protocol/messages/offset_commit.hpp"
#include "reference_broker/group/consuming_group.hpp"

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

struct OffsetCommitHandler {
  GroupRegistry& groups;
  OffsetStore& offsets;
  const Topics& topics;
  std::size_t max_metadata_length;

  OffsetCommitResponse operator()(const OffsetCommitRequest& request, const RequestContext& context) const {
    const bool by_id = context.version() >= first_commit_by_topic_id;
    const protocol::Timestamp now = wall_clock_ms();
    OffsetCommitResponse response;
    std::vector<PartitionId> partitions;
    GroupOffsets accepted;
    for (const auto& asked : request.topics) {
      const Topic* topic = by_id ? topics.find(asked.topic_id) : topics.find(asked.name);
      response.topics.push_back({asked.name, asked.topic_id, {}});
      for (const auto& one : asked.partitions) {
        const ErrorCode error = check(topic, one, by_id);
        response.topics.back().partitions.push_back({one.partition_index, error});
        if (error != ErrorCode::none) continue;
        partitions.push_back({topic->id, one.partition_index});
        accepted[{topic->name, one.partition_index}] = {
            one.committed_offset, one.committed_leader_epoch, one.committed_metadata.value_or(""), topic->id, now,
            expiry(request, now)};
      }
    }
    if (accepted.empty()) return response;

    const bool fits = request.group_id.size() * accepted.size() <= max_repeated_group_id_bytes;
    const ErrorCode verdict =
        fits ? admit(request, partitions, context.version()) : ErrorCode::invalid_commit_offset_size;
    if (verdict == ErrorCode::none) offsets.commit(request.group_id, accepted);
    for (auto& topic : response.topics) {
      for (auto& result : topic.partitions) {
        if (result.error_code == ErrorCode::none) result.error_code = verdict;
      }
    }
    return response;
  }

  // The offset itself is not checked: it means something only to the consumer.
  ErrorCode check(const Topic* topic, const OffsetCommitRequest::OffsetCommitRequestPartition& one, bool by_id) const {
    if (topic == nullptr && by_id) return ErrorCode::unknown_topic_id;
    if (topic == nullptr || topic->partition(one.partition_index) == nullptr) {
      return ErrorCode::unknown_topic_or_partition;
    }
    const bool fits = utf8_character_count(one.committed_metadata.value_or("")) <= max_metadata_length;
    return fits ? ErrorCode::none : ErrorCode::offset_metadata_too_large;
  }

  static std::optional<protocol::Timestamp> expiry(const OffsetCommitRequest& request, protocol::Timestamp now) {
    if (request.retention_time_ms == -1) return std::nullopt;
    return now + std::clamp(request.retention_time_ms, std::int64_t{0}, std::numeric_limits<std::int64_t>::max() - now);
  }

  ErrorCode admit(const OffsetCommitRequest& request, std::span<const PartitionId> partitions,
                  protocol::Version version) const {
    const Committer who{request.member_id, request.group_instance_id, request.generation_id_or_member_epoch,
                        version >= first_commit_with_member_epochs};
    if (auto* group = groups.find<ConsumingGroup>(request.group_id)) {
      return group->admit_commit(who, partitions, Clock::now());
    }
    if (groups.find(request.group_id) != nullptr) return ErrorCode::group_id_not_found;
    // Whoever claims a generation belongs to a group that is gone.
    if (who.epoch >= 0) return who.knows_member_epochs ? ErrorCode::group_id_not_found : ErrorCode::illegal_generation;
    const ErrorCode error = groups.check_room_for(request.group_id);
    if (error == ErrorCode::none) groups.add<OffsetsOnlyGroup>(request.group_id);
    return error;
  }
};

}  // namespace

void serve_offset_commit(ApiTable& apis, GroupRegistry& groups, OffsetStore& offsets, const Topics& topics,
                         std::size_t max_metadata_length) {
  apis.serve<OffsetCommitRequest>(OffsetCommitHandler{groups, offsets, topics, max_metadata_length});
}

}  // namespace broker
