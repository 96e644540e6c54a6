// Decodes what the coordinators will load, and throws it away.

#include "protocol/messages/consumer_group_member_metadata_record.hpp"
#include "protocol/messages/legacy_offset_commit_record.hpp"
#include "protocol/messages/share_group_metadata_record.hpp"
#include "protocol/messages/share_snapshot_record.hpp"
#include "protocol/messages/share_update_record.hpp"
#include "protocol/messages/streams_group_metadata_record.hpp"
#include "reference_broker/common/stage.hpp"
#include "reference_broker/group/stored_groups.hpp"
#include "reference_broker/node/coordinator_loading.hpp"
#include "reference_broker/node/node.hpp"
#include "reference_broker/node/start_checks/start_checks.hpp"

namespace broker {
namespace {

bool is_classic_member(protocol::ByteView value) {
  protocol::Reader in(value);
  const auto version = in.integer<protocol::Version>();
  const auto classic =
      protocol::decode<protocol::ConsumerGroupMemberMetadataValue>(in, version).classic_member_metadata;
  return classic && !classic->supported_protocols.empty();
}

void check_can_be_served(std::int16_t type, std::string_view group, protocol::ByteView value) {
  const auto refuse = [group](std::string_view why) {
    throw std::runtime_error(fmt::format("the group {} in {} {}", in_quotes(group), offsets_topic, why));
  };
  if (type == protocol::StreamsGroupMetadataKey::record_type) {
    refuse("is a streams group, which this broker does not serve. With Kafka, delete it (kafka-streams-groups.sh)");
  }
  if (type == protocol::ConsumerGroupMemberMetadataKey::record_type && is_classic_member(value)) {
    refuse(
        "is being converted, and has members of the classic protocol, which this broker would lose. With Kafka, "
        "finish the conversion, or let those members leave");
  }
  if (type == protocol::LegacyOffsetCommitKey::record_type) {
    refuse("has offsets in the format of Kafka 0.8. With Kafka, delete the group");
  }
}

void check_groups(const KeyedRecords& records) {
  std::set<std::string_view> groups;
  bool any_share_group = false;
  for (const auto& [key, value] : records) {
    const std::optional<std::string_view> group = group_of_key(key);
    if (!group || !value) continue;
    const auto type = protocol::Reader(key).integer<std::int16_t>();
    check_can_be_served(type, *group, *value);
    groups.insert(*group);
    any_share_group = any_share_group || type == protocol::ShareGroupMetadataKey::record_type;
  }
  // Groups of the other types are loaded past the limit.
  if (any_share_group && groups.size() > default_max_groups) {
    throw std::runtime_error(fmt::format("{} has {} groups, and this broker holds {}. With Kafka, delete some",
                                         offsets_topic, groups.size(), default_max_groups));
  }
}

void check_decodes(const Node& node, KeyedRecords records) {
  take_classic_groups(records, node.scheduler);
  take_consumer_groups(records);
  take_offsets(records, node.metadata.topics);
  if (has(Stage::durable_share)) take_share_groups(records);
}

// stage: durable-share
template <class Key, class Value>
void check_decodes_as(protocol::Reader key, std::optional<protocol::ByteView> value) {
  if (key.integer<std::int16_t>() != Key::record_type) return;
  protocol::decode<Key>(key, 0);
  if (!value) return;
  protocol::Reader in(*value);
  if (in.integer<protocol::Version>() != 0) throw std::runtime_error("only a newer Kafka can read its version");
  protocol::decode<Value>(in, 0);
}

}  // namespace

void check_stored_groups(Node& node) {
  const Topic* topic = node.metadata.topics.find(offsets_topic);
  if (topic == nullptr) return;
  const auto partition_count = static_cast<std::int32_t>(topic->partitions.size());
  KeyedRecords all;
  try {
    look_at_logs(node, *topic, [&](protocol::PartitionIndex index, const StoredLog& log) {
      std::ranges::move(live_group_records(log.walk_from(log.start_offset), index, partition_count),
                        std::back_inserter(all));
    });
    check_decodes(node, all);
    check_groups(all);
  } catch (const protocol::DecodeError& error) {
    throw std::runtime_error(fmt::format("cannot load {}: {}", offsets_topic, error.what()));
  }
}

// stage: durable-share
void check_share_state(Node& node) {
  const Topic* topic = node.metadata.topics.find(share_state_topic);
  if (topic == nullptr) return;
  const auto check = [](protocol::ByteView key, std::optional<protocol::ByteView> value) {
    check_decodes_as<protocol::ShareSnapshotKey, protocol::ShareSnapshotValue>(protocol::Reader(key), value);
    check_decodes_as<protocol::ShareUpdateKey, protocol::ShareUpdateValue>(protocol::Reader(key), value);
  };
  look_at_logs(node, *topic, [&check](protocol::PartitionIndex /*index*/, const StoredLog& log) {
    KeyedLog::replay(log.walk_from(log.start_offset), check);
  });
}

}  // namespace broker
