// Fetch without a session: versions, errors, byte limits and long polls.
#include "tests/fetch/fetching.hpp"

namespace broker {
namespace {

TEST_F(FetchTest, EveryVersionStartsAtTheBatchThatHoldsTheOffset) {
  append(1, 3);
  for (protocol::Version version = 4; version <= 18; ++version) {
    const protocol::FetchResponse response = host.ask(from({{1, 3}, {0, 0}, {2, 1}, {3, 0}}), version);
    EXPECT_EQ(summary_of(response), "1@2,4 0@ 2!1 3!3") << version;
    const auto& topic = response.responses.at(0);
    EXPECT_TRUE(version < 13 ? topic.topic == orders->name : topic.topic_id == orders->id);
    EXPECT_EQ(topic.partitions.at(0).high_watermark, 6);
  }
}

TEST_F(FetchTest, AnotherLeaderEpochIsRefused) {
  protocol::FetchRequest request = from({{0, 0}, {1, 0}, {2, 0}});
  for (WantedPartition& wanted : request.topics[0].partitions) wanted.current_leader_epoch = 3 + wanted.partition;
  EXPECT_EQ(summary_of(host.ask(request)), "0!74 1@ 2!75");
}

TEST_F(FetchTest, OnlyTheFirstBatchMayBeOverALimit) {
  append(1, 2);
  append(2, 2);
  protocol::FetchRequest request = from({{0, 0}, {1, 0}, {2, 0}});
  const std::map<std::int32_t, std::string> replies{
      {-1, "0@ 1@0 2@"}, {2 * batch_bytes, "0@ 1@0,2 2@"}, {3 * batch_bytes, "0@ 1@0,2 2@0"}};
  for (const auto& [max_bytes, expected] : replies) {
    request.max_bytes = max_bytes;
    EXPECT_EQ(summary_of(host.ask(request)), expected);
  }
  for (WantedPartition& wanted : request.topics[0].partitions) wanted.partition_max_bytes = -1;
  EXPECT_EQ(summary_of(host.ask(request)), "0@ 1@0 2@");
}

TEST_F(FetchTest, AWaitEndsWhenItsOwnPartitionsHaveEnough) {
  protocol::FetchRequest request = patient(from({{0, 0}, {1, 0}}));
  request.min_bytes = 2 * batch_bytes;
  const auto pending = host.send(request);
  append(2, 5);
  append(0);
  turn_loop();
  EXPECT_FALSE(pending.answered());
  append(1);
  turn_loop();
  EXPECT_EQ(summary_of(pending.response()), "0@0 1@0");
}

TEST_F(FetchTest, AWaitThatRunsOutSendsWhatThereIs) {
  append(0);
  protocol::FetchRequest request = from({{0, 0}});
  request.min_bytes = 1000;
  request.max_wait_ms = protocol::WireMillis{5};
  EXPECT_EQ(summary_of(host.ask(request)), "0@0");
}

TEST_F(FetchTest, NothingWaitsWhereWaitingCannotHelp) {
  EXPECT_TRUE(host.send(patient(from({}))).answered());
  EXPECT_TRUE(host.send(patient(from({{9, 0}}))).answered());
  EXPECT_TRUE(host.send(patient(from({{0, 0}, {1, 9}}))).answered());
  append(0, 2);
  protocol::FetchRequest request = patient(from({{0, 0}}));
  request.min_bytes = 1000;
  request.max_bytes = batch_bytes;
  EXPECT_TRUE(host.send(request).answered());
  request.max_bytes = 1000;
  replica(0).change_log(&Log::roll);
  EXPECT_TRUE(host.send(request).answered());
}

TEST_F(FetchTest, AnUnknownPartitionDoesNotEndTheWaitForAKnownOne) {
  protocol::FetchRequest request = patient(from({{0, 0}, {9, 0}}));
  request.topics.push_back({"", protocol::Uuid::random(), {{.partition = 7}}});
  const auto pending = host.send(request);
  request.session_epoch = opening_fetch_epoch;
  const auto in_session = host.send(request);
  EXPECT_FALSE(pending.answered());
  EXPECT_FALSE(in_session.answered());
  append(0);
  turn_loop();
  EXPECT_EQ(summary_of(pending.response()), "0@0 9!3 7!100");
  EXPECT_EQ(summary_of(in_session.response()), "0@0 9!3 7!100");
}

TEST_F(FetchTest, ATopicThatIsCreatedDuringAWaitIsLeftToTheNextFetch) {
  protocol::FetchRequest request = patient(from({{0, 0}}));
  request.topics.push_back({"late", {}, {{.partition = 1}}});
  const auto pending = host.send(request, 12);
  support::add_test_topic(host, "late", 2);
  append(0);
  turn_loop();
  EXPECT_EQ(summary_of(pending.response()), "0@0 1!3");
}

TEST_F(FetchTest, DeletingTheTopicEndsAWait) {
  const auto by_name = host.send(patient(from({{0, 0}})), 12);
  const auto by_id = host.send(patient(from({{0, 0}})), 13);
  delete_orders();
  turn_loop();
  EXPECT_EQ(summary_of(by_name.response()), "0!3");
  EXPECT_EQ(summary_of(by_id.response()), "0!3");
}

TEST_F(FetchTest, AClientThatGoesBetweenAnAppendAndItsWakingIsForgotten) {
  const auto pending = host.send(patient(from({{0, 0}})), 16, 77);
  append(0);
  host.disconnect(77);
  turn_loop();
  EXPECT_FALSE(pending.answered());
  append(0);
  host.clock().advance(std::chrono::hours{1});
  EXPECT_FALSE(pending.outcome->settled());
}

}  // namespace
}  // namespace broker
