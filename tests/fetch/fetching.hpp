// What the tests of Fetch share: a broker with one topic, and short ways to write requests and replies.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "reference_broker/fetch/long_polls.hpp"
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

struct Fetching : testing::Test {
  using Places = std::vector<std::pair<protocol::PartitionIndex, protocol::Offset>>;

  explicit Fetching(Properties settings = {}) : host(std::move(settings), "session-cache") {}

  support::TestBroker host;
  const Topic* orders = &support::add_test_topic(host, "orders", 3, /*leader_epoch=*/4);
  const protocol::Bytes batch = support::test_batch(2);
  const std::int32_t batch_bytes = static_cast<std::int32_t>(batch.size());

  void append(protocol::PartitionIndex index, int batches = 1) const {
    for (; batches > 0; --batches) orders->log(index)->append_own(batch);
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
    auto& topics = host.get<Topics>();
    topics.remove_topic(protocol::TopicId(orders->id));
    topics.announce_changes();
  }

  void turn_loop() { host.get<EventLoop>().poll(); }
};

}  // namespace broker
