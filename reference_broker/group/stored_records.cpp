// Loading a group may write, so every record that could stop the loading has to be found before it begins.
#include "reference_broker/group/stored_records.hpp"

#include <spdlog/spdlog.h>

#include <set>

#include "protocol/messages/consumer_group_member_metadata_record.hpp"
#include "protocol/messages/legacy_offset_commit_record.hpp"
#include "protocol/messages/share_group_metadata_record.hpp"
#include "protocol/messages/streams_group_metadata_record.hpp"
#include "protocol/messages/streams_group_topology_record.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/group/group_registry.hpp"
#include "reference_broker/log/keyed_log.hpp"
#include "reference_broker/log/stored_transactions.hpp"
#include "reference_broker/stored_partitions.hpp"
#include "reference_broker/text.hpp"

namespace broker {
namespace {

// Every key of Kafka 4.4 starts with its type and its group. Empty for a later type, which Kafka too passes over.
std::optional<std::string_view> group_of_key(protocol::ByteView key) {
  protocol::Reader in(key);
  if (in.integer<std::uint16_t>() > protocol::StreamsGroupTopologyKey::record_type) return std::nullopt;
  return protocol::as_text(in.take(in.integer<std::uint16_t>()));
}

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

void check_groups(const GroupRecords& records) {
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

}  // namespace

void StoredGroupRecords::read(const Broker& broker) {
  const Topic* topic = broker.get<Topics>().find(offsets_topic);
  if (topic == nullptr) return;
  const auto partitions = static_cast<std::int32_t>(topic->partitions.size());
  std::map<protocol::Bytes, protocol::Bytes> live;
  look_at_logs(broker, *topic, [&](protocol::PartitionIndex index, const StoredLog& log) {
    if (find_uncommitted_records(log, /*reads_all=*/true).aborted) with_aborted_offsets_.push_back(index);
    KeyedLog::replay(log.walk_from(log.start_offset),
                     [&](protocol::ByteView key, std::optional<protocol::ByteView> value) {
                       // If the topic has grown, a group has begun anew in another partition, and Kafka no longer looks
                       // in this one.
                       const std::optional<std::string_view> group = group_of_key(key);
                       if (group && coordinator_partition(*group, partitions) != index) return;
                       if (value) {
                         live[protocol::copy_of(key)] = protocol::copy_of(*value);
                       } else {
                         live.erase(protocol::copy_of(key));
                       }
                     });
  });
  for (auto& [key, value] : live) live_.push_back({key, std::move(value)});
  try {
    broker.get<GroupRegistry>().journal().check(live_);
    check_groups(live_);
  } catch (const protocol::DecodeError& error) {
    throw std::runtime_error(fmt::format("cannot load {}: {}", offsets_topic, error.what()));
  }
}

void StoredGroupRecords::load(const Topics& topics, const GroupJournal& journal) {
  // Clients may read this topic too, and would take them for committed.
  for (const protocol::PartitionIndex index : with_aborted_offsets_) {
    KeyedLog log(*topics.find_log(offsets_topic, index));
    log.rewrite(log.live_records(), wall_clock_ms());
  }
  const std::size_t unused = journal.load(std::exchange(live_, {}));
  if (unused > 0) spdlog::info("{} has {} records that only Kafka uses, which are kept", offsets_topic, unused);
}

}  // namespace broker
