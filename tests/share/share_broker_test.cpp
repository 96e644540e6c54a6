// Share groups in the whole broker: what no recorded case reaches, because Kafka does it otherwise or it takes long.
#include <gmock/gmock.h>

#include "protocol/messages/alter_share_group_offsets.hpp"
#include "protocol/messages/delete_topics.hpp"
#include "protocol/messages/share_acknowledge.hpp"
#include "protocol/messages/share_fetch.hpp"
#include "protocol/messages/share_group_heartbeat.hpp"
#include "reference_broker/controller/controller.hpp"
#include "reference_broker/log/log.hpp"
#include "tests/share/share_test_support.hpp"
#include "tests/support/test_broker.hpp"

namespace broker {
namespace {

using protocol::ErrorCode;

struct ShareBrokerTest : testing::Test {
  ShareBrokerTest() {
    restart();
    key.topic = node->node().controller.ensure_topic({.name = "jobs"})->id;
    node->ask(protocol::ShareGroupHeartbeatRequest{
        .group_id = "workers", .member_id = "ann", .subscribed_topic_names = {{"jobs"}}});
    fetch("ann");  // which fixes the start offset
  }

  // Without a clean stop.
  void restart() {
    node.reset();
    epochs.clear();
    node.emplace(Properties{{"log.dirs", directory.path().string()},
                            {"offsets.topic.num.partitions", "1"},
                            {"share.coordinator.state.topic.num.partitions", "1"}});
  }

  void append(int count) {
    std::vector<protocol::Record> records;
    for (int delta = 0; delta < count; ++delta) records.push_back({.offset_delta = delta});
    node->replica("jobs").append_own(protocol::build_batch({.base_timestamp = node->clock().wall_time()}, records));
  }

  support::Pending<protocol::ShareFetchResponse> send_fetch(const std::string& member, int max_wait_ms,
                                                            std::optional<ConnectionId> connection = {}) {
    return node->send(protocol::ShareFetchRequest{.group_id = "workers",
                                                  .member_id = member,
                                                  .share_session_epoch = epochs[member]++,
                                                  .max_wait_ms = protocol::WireMillis{max_wait_ms},
                                                  .min_bytes = 1,
                                                  .max_records = 500,
                                                  .batch_size = 500,
                                                  .topics = {{key.topic, {{key.index}}}}},
                      2, connection);
  }

  AcquiredRanges acquired(const support::Pending<protocol::ShareFetchResponse>& pending) {
    node->await(*pending.outcome);
    const auto partition = pending.response().responses.at(0).partitions.at(0);
    fetch_error = partition.error_code;
    AcquiredRanges ranges;
    for (const auto& [first, last, count] : partition.acquired_records) ranges.push_back({{first, last}, count});
    return ranges;
  }

  AcquiredRanges fetch(const std::string& member) { return acquired(send_fetch(member, 0)); }

  void acknowledge(const std::string& member, OffsetRange offsets, AcknowledgeType type) {
    protocol::ShareAcknowledgeRequest request{"workers", member, epochs[member]++};
    request.topics = {{key.topic, {{key.index, {{offsets.first, offsets.last, {static_cast<std::int8_t>(type)}}}}}}};
    ASSERT_EQ(node->ask(request).responses.at(0).partitions.at(0).error_code, ErrorCode::none);
  }

  support::ScratchDirectory directory;
  std::optional<support::TestBroker> node;
  PartitionId key;
  std::map<std::string, int> epochs;
  ErrorCode fetch_error = ErrorCode::none;
};

TEST_F(ShareBrokerTest, AReleaseWakesAWaitingFetch) {
  append(2);
  fetch("ann");
  const auto waiting = send_fetch("bob", 600'000);
  EXPECT_FALSE(waiting.answered());
  acknowledge("ann", {1, 1}, AcknowledgeType::release);
  EXPECT_EQ(acquired(waiting), (AcquiredRanges{{{1, 1}, 2}}));
}

TEST_F(ShareBrokerTest, NothingIsLockedForAClientThatHasGone) {
  send_fetch("bob", 600'000, 77);
  append(2);
  node->disconnect(77);  // the fetch is woken first, and finds its client gone
  node->clock().run_ready();
  EXPECT_EQ(fetch("ann"), (AcquiredRanges{{{0, 1}, 1}}));
}

TEST_F(ShareBrokerTest, DeletingTheTopicEndsAWaitingFetch) {
  const auto waiting = send_fetch("bob", 600'000);
  node->ask(protocol::DeleteTopicsRequest{.topic_names = {"jobs"}}, 5);
  EXPECT_EQ(acquired(waiting), AcquiredRanges{});
  EXPECT_EQ(fetch_error, ErrorCode::unknown_topic_id);
}

TEST_F(ShareBrokerTest, AStartAtTheLogsEndIsStoredBeforeAnyAcknowledgement) {
  append(3);
  restart();
  EXPECT_EQ(fetch("ann"), (AcquiredRanges{{{0, 2}, 1}}));
}

TEST_F(ShareBrokerTest, DeletedRecordsAreSkipped) {
  append(5);
  node->replica("jobs").advance_start(3);
  EXPECT_EQ(fetch("ann"), (AcquiredRanges{{{3, 4}, 1}}));
}

TEST_F(ShareBrokerTest, AnAlteredStartReplacesWhatWasStored) {
  append(4);
  fetch("ann");
  acknowledge("ann", {0, 2}, AcknowledgeType::accept);
  node->ask(protocol::ShareGroupHeartbeatRequest{.group_id = "workers", .member_id = "ann", .member_epoch = -1});
  node->ask(protocol::AlterShareGroupOffsetsRequest{"workers", {{"jobs", {{0, 1}}}}});
  restart();
  EXPECT_EQ(fetch("ann"), (AcquiredRanges{{{1, 3}, 1}}));
}

TEST_F(ShareBrokerTest, TheStateLogDoesNotGrowWithHistory) {
  constexpr int records = 12'000;
  append(records);
  fetch("ann");
  acknowledge("ann", {0, 0}, AcknowledgeType::release);
  for (int offset = 1; offset < records - 1; ++offset) acknowledge("ann", {offset, offset}, AcknowledgeType::accept);
  const Log& state = node->replica(share_state_topic).log();
  EXPECT_LT(state.end_offset() - state.start_offset(), records / 2);
  restart();
  EXPECT_EQ(fetch("ann"), (AcquiredRanges{{{0, 0}, 2}}));
  acknowledge("ann", {0, 0}, AcknowledgeType::accept);
  EXPECT_EQ(fetch("ann"), (AcquiredRanges{{{records - 1, records - 1}, 1}}));
}

}  // namespace
}  // namespace broker
