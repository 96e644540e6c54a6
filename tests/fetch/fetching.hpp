// What the tests of Fetch share: a broker with one topic, and short ways to write requests and replies.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "protocol/messages/remove_topic_record.hpp"
#include "tests/support/test_topics.hpp"

namespace broker {

// "0@4 2@ 7!3": partition 0 with the batch at offset 4, partition 2 without records, partition 7 with error 3.
inline std::string summary_of(const protocol::FetchResponse& response) {
  if (response.error_code != protocol::ErrorCode::none)
    return fmt::format("!{}", static_cast<int>(response.error_code));
  std::string text;
  for (const auto& topic : response.responses) {
    for (const FetchedPartition& partition : topic.partitions) {
      text += fmt::format("{}{}", text.empty() ? "" : " ", partition.partition_index);
      const int error = static_cast<int>(partition.error_code);
      text += error == 0 ? "@" : fmt::format("!{}", error);
      protocol::ByteView records = protocol::view_of(partition.records);
      while (const auto batch = protocol::take_batch(records)) {
        text += fmt::format("{}{}", text.ends_with('@') ? "" : ",", protocol::read_batch_header(*batch).base_offset);
      }
    }
  }
  return text;
}

struct FetchTest : testing::Test {
  using Places = std::vector<std::pair<protocol::PartitionIndex, protocol::Offset>>;

  explicit FetchTest(Properties settings = {}) : host(std::move(settings), "session-cache") {}

  support::TestBroker host;
  const Topic* orders = &support::add_test_topic(host, "orders", 3, /*leader_epoch=*/4);
  const protocol::Bytes batch = support::test_batch(2);
  const std::int32_t batch_bytes = static_cast<std::int32_t>(batch.size());

  Replica& replica(protocol::PartitionIndex index) { return host.replica(orders->name, index); }

  void append(protocol::PartitionIndex index, int batches = 1) {
    for (; batches > 0; --batches) replica(index).append_own(batch);
  }

  protocol::FetchRequest from(const Places& places) const {
    protocol::FetchRequest request{.min_bytes = 1, .topics = {{orders->name, orders->id}}};
    for (const auto& [index, offset] : places) {
      request.topics[0].partitions.push_back(
          {.partition = index, .fetch_offset = offset, .partition_max_bytes = 1 << 20});
    }
    return request;
  }

  static protocol::FetchRequest patient(protocol::FetchRequest request) {
    request.max_wait_ms = std::chrono::hours{1};
    return request;
  }

  void delete_orders() {
    support::replay_and_publish(host, MetadataChange{}.add(protocol::RemoveTopicRecord{orders->id}));
  }

  void turn_loop() { host.clock().run_ready(); }
};

}  // namespace broker
