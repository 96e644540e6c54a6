// Topics and batches for a TestBroker, made without a request.
#pragma once

#include "protocol/record_batch.hpp"
#include "reference_broker/log/log.hpp"
#include "reference_broker/metadata/topics.hpp"
#include "tests/support/test_broker.hpp"

namespace support {

inline const broker::Topic& add_test_topic(TestBroker& host, std::string_view name, int partitions,
                                           int leader_epoch = 0) {
  auto& topics = host.get<broker::Topics>();
  const protocol::TopicId id = protocol::Uuid::random();
  topics.add_topic(std::string(name), id);
  for (int index = 0; index < partitions; ++index) topics.put_partition(id, {index, 1, leader_epoch, {1}, {1}});
  topics.announce_changes();
  return *topics.find(id);
}

inline protocol::Bytes test_batch(int count, std::size_t value_bytes = 8) {
  const protocol::Bytes value(value_bytes, 'v');
  std::vector<protocol::Record> records;
  for (int delta = 0; delta < count; ++delta) records.push_back({.offset_delta = delta, .value = value});
  const protocol::Timestamp now = broker::wall_clock_ms();
  return protocol::build_batch(
      {.last_offset_delta = count - 1, .base_timestamp = now, .max_timestamp = now, .record_count = count}, records);
}

}  // namespace support
