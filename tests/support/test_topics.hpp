// Topics and batches for a TestBroker, made without a request.
#pragma once

#include "protocol/messages/partition_record.hpp"
#include "protocol/messages/topic_record.hpp"
#include "protocol/record_batch.hpp"
#include "reference_broker/metadata/log/metadata_change.hpp"
#include "tests/support/test_broker.hpp"

namespace support {

// The node acts on these records, but they are in no log. So it works at every stage, and a restart forgets them.
inline void replay_and_publish(TestBroker& host, const broker::MetadataChange& change) {
  broker::MetadataDelta delta;
  for (const protocol::Bytes& value : change.values) host.node().metadata.replay(value, delta);
  if (broker::has(broker::Stage::produce_append)) host.node().publish(delta);
}

inline const broker::Topic& add_test_topic(TestBroker& host, std::string_view name, int partitions,
                                           int leader_epoch = 0) {
  const protocol::TopicId id = host.node().random.uuid();
  broker::MetadataChange change;
  change.add(protocol::TopicRecord{.name = std::string(name), .topic_id = id});
  for (int index = 0; index < partitions; ++index) {
    change.add(protocol::PartitionRecord{
        .partition_id = index, .topic_id = id, .replicas = {1}, .isr = {1}, .leader = 1, .leader_epoch = leader_epoch});
  }
  replay_and_publish(host, change);
  return *host.node().metadata.topics.find(id);
}

inline protocol::Bytes test_batch(int count, std::size_t value_bytes = 8) {
  const protocol::Bytes value(value_bytes, 'v');
  std::vector<protocol::Record> records;
  for (int delta = 0; delta < count; ++delta) records.push_back({.offset_delta = delta, .value = value});
  const protocol::Timestamp now = test_start_time;
  return protocol::build_batch(
      {.last_offset_delta = count - 1, .base_timestamp = now, .max_timestamp = now, .record_count = count}, records);
}

}  // namespace support
