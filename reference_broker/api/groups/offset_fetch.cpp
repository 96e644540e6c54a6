// OffsetFetch, v1-v10: where a group should go on reading. v8 asks about many groups, and v10 names topics by id.
//
// "Nothing committed" is offset -1 and no error, even for a group or a topic name that does not exist: it is how every
// new group starts. What a request names twice is answered once, so that a reply cannot outgrow what is stored.

#include "protocol/messages/offset_fetch.hpp"

#include "reference_broker/api/apis.hpp"
#include "reference_broker/group/consuming_group.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {
namespace {

using protocol::ErrorCode;
using protocol::OffsetFetchRequest;
using protocol::OffsetFetchResponse;

constexpr protocol::Version first_offset_fetch_of_many = 8;
constexpr protocol::Version first_offset_fetch_by_id = 10;

struct OffsetReader {
  using Asked = OffsetFetchRequest::OffsetFetchRequestGroup;
  using Answer = OffsetFetchResponse::OffsetFetchResponseGroup;
  using Listed = std::vector<OffsetFetchResponse::OffsetFetchResponseTopics>;
  using Entry = OffsetFetchResponse::OffsetFetchResponsePartitions;

  const GroupRegistry& groups;
  const OffsetStore& offsets;
  const Topics& topics;

  Answer answer(const Asked& asked, bool by_id) const {
    if (const auto* group = groups.find<ConsumingGroup>(asked.group_id)) {
      const ErrorCode error = group->admit_fetch(asked.member_id, asked.member_epoch);
      if (error != ErrorCode::none) return {.group_id = asked.group_id, .error_code = error};
    }
    const GroupOffsets& stored = offsets.of(asked.group_id);
    return {.group_id = asked.group_id, .topics = asked.topics ? some_of(stored, asked, by_id) : all_of(stored)};
  }

  Listed some_of(const GroupOffsets& stored, const Asked& asked, bool by_id) const {
    Listed listed;
    std::set<const CommittedOffset*> answered;
    for (const auto& wanted : *asked.topics) {
      const Topic* topic = by_id ? topics.find(wanted.topic_id) : topics.find(wanted.name);
      const ErrorCode error = by_id && topic == nullptr ? ErrorCode::unknown_topic_id : ErrorCode::none;
      listed.push_back({wanted.name, wanted.topic_id, {}});
      for (const protocol::PartitionIndex index : wanted.partition_indexes) {
        const auto found = topic == nullptr ? stored.end() : stored.find({topic->name, index});
        if (found == stored.end() || is_stale(found->second)) {
          listed.back().partitions.push_back(entry(index, {}, error));
        } else if (answered.insert(&found->second).second) {
          listed.back().partitions.push_back(entry(index, found->second));
        }
      }
    }
    return listed;
  }

  // An offset outlives its topic if the disk refused its tombstone. The next topic of that name must not inherit it.
  bool is_stale(const CommittedOffset& committed) const { return topics.find(committed.topic_id) == nullptr; }

  Listed all_of(const GroupOffsets& stored) const {
    Listed listed;
    for (const auto& [key, committed] : stored) {
      if (is_stale(committed)) continue;
      if (listed.empty() || listed.back().name != key.topic) listed.push_back({key.topic, committed.topic_id, {}});
      listed.back().partitions.push_back(entry(key.partition, committed));
    }
    return listed;
  }

  static Entry entry(protocol::PartitionIndex index, const CommittedOffset& one, ErrorCode error = ErrorCode::none) {
    return {index, one.offset, one.leader_epoch, one.metadata, error};
  }

  static Asked in_new_form(const OffsetFetchRequest& request) {
    Asked asked{.group_id = request.group_id};
    if (!request.topics) return {.group_id = request.group_id, .topics = std::nullopt};
    for (const auto& topic : *request.topics) asked.topics->push_back({topic.name, {}, topic.partition_indexes});
    return asked;
  }

  static OffsetFetchResponse in_old_form(const Answer& answer) {
    OffsetFetchResponse response{.error_code = answer.error_code};
    for (const auto& topic : answer.topics) {
      response.topics.push_back({.name = topic.name});
      for (const Entry& one : topic.partitions) {
        response.topics.back().partitions.push_back(
            {one.partition_index, one.committed_offset, one.committed_leader_epoch, one.metadata, one.error_code});
      }
    }
    return response;
  }
};

OffsetFetchResponse offset_fetch(Node& node, const OffsetFetchRequest& request, const RequestContext& context) {
  const OffsetReader reader{node.groups, node.offsets, node.metadata.topics};
  if (context.version() < first_offset_fetch_of_many) {
    return OffsetReader::in_old_form(reader.answer(OffsetReader::in_new_form(request), false));
  }
  OffsetFetchResponse response;
  std::set<std::string_view> answered;
  for (const OffsetReader::Asked& asked : request.groups) {
    if (!answered.insert(asked.group_id).second) continue;
    response.groups.push_back(reader.answer(asked, context.version() >= first_offset_fetch_by_id));
  }
  return response;
}

}  // namespace

Api offset_fetch_api() { return api_of<OffsetFetchRequest, offset_fetch>(); }

}  // namespace broker
