// Short ways to write the requests of a few clients, which all use partition 0 of one topic.
#pragma once

#include "protocol/messages/consumer_group_heartbeat.hpp"
#include "protocol/messages/fetch.hpp"
#include "protocol/messages/join_group.hpp"
#include "protocol/messages/list_offsets.hpp"
#include "protocol/messages/offset_commit.hpp"
#include "protocol/messages/produce.hpp"
#include "protocol/messages/share_acknowledge.hpp"
#include "protocol/messages/share_fetch.hpp"
#include "protocol/messages/share_group_heartbeat.hpp"
#include "tests/support/test_topics.hpp"

namespace broker {

// OffsetCommit names its topics up to this version, and a JoinGroup of that one joins without first asking for an id.
constexpr protocol::Version commit_by_name = 9;
constexpr protocol::Version join_at_once = 3;

struct Requests {
  Requests(support::TestBroker& host, const std::string& topic_name)
      : name(topic_name), id(host.node().controller.ensure_topic({.name = topic_name})->id) {}

  protocol::ProduceRequest produce() const {
    return {.acks = -1, .topic_data = {{name, id, {{0, support::test_batch(1)}}}}};
  }

  protocol::FetchRequest fetch(int max_wait_ms = 0) const {
    return {.max_wait_ms = protocol::WireMillis{max_wait_ms},
            .min_bytes = 1,
            .topics = {{name, id, {{.partition_max_bytes = 1 << 20}}}}};
  }

  protocol::ListOffsetsRequest list_offsets(protocol::Timestamp timestamp) const {
    return {.topics = {{name, {{.timestamp = timestamp}}}}};
  }

  protocol::OffsetCommitRequest commit(const std::string& group, protocol::Offset offset) const {
    return {.group_id = group, .topics = {{name, id, {{0, offset}}}}};
  }

  static protocol::JoinGroupRequest classic_join(const std::string& group) {
    return {.group_id = group,
            .session_timeout_ms = std::chrono::seconds{10},
            .rebalance_timeout_ms = std::chrono::seconds{10},
            .protocol_type = "consumer",
            .protocols = {{"range", {}}}};
  }

  protocol::ConsumerGroupHeartbeatRequest consumer_join(const std::string& group) const {
    protocol::ConsumerGroupHeartbeatRequest request{
        .group_id = group, .member_id = "ann", .rebalance_timeout_ms = std::chrono::seconds{10}};
    request.subscribed_topic_names.emplace({name});
    request.topic_partitions.emplace();
    return request;
  }

  protocol::ShareGroupHeartbeatRequest share_join(const std::string& group) const {
    return {.group_id = group, .member_id = "ann", .subscribed_topic_names = {{name}}};
  }

  protocol::ShareFetchRequest share_fetch(const std::string& group, int epoch) const {
    return {.group_id = group,
            .member_id = "ann",
            .share_session_epoch = epoch,
            .min_bytes = 1,
            .max_records = 500,
            .batch_size = 500,
            .topics = {{id, {{0}}}}};
  }

  protocol::ShareAcknowledgeRequest accept(const std::string& group, int epoch, protocol::Offset offset) const {
    protocol::ShareAcknowledgeRequest request{group, "ann", epoch};
    request.topics = {{id, {{0, {{offset, offset, {static_cast<std::int8_t>(AcknowledgeType::accept)}}}}}}};
    return request;
  }

  std::string name;
  protocol::TopicId id;
};

}  // namespace broker
