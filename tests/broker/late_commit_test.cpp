// An append and its commit are two events. Under brokerlab.commit.late a test can stand between them: the commit comes
// when the scheduler next has a turn, and `hand_in` gives it none.
#include <gmock/gmock.h>

#include "protocol/messages/delete_topics.hpp"
#include "tests/broker/requests.hpp"

namespace broker {
namespace {

struct LateCommit : testing::Test {
  template <class Request>
  void expect_answer_only_after_commit(const Request& request, std::string_view topic,
                                       protocol::Version version = Request::valid_versions.last) {
    const auto pending = host.hand_in(request, version);
    const Replica& replica = host.replica(topic);
    ASSERT_LT(replica.high_watermark(), replica.log_end_offset());
    EXPECT_FALSE(pending.outcome->settled());
    host.clock().run_ready();
    EXPECT_EQ(replica.high_watermark(), replica.log_end_offset());
    EXPECT_TRUE(pending.answered()) << pending.outcome->reason;
  }

  support::TestBroker host{Properties{{"brokerlab.commit.late", "true"},
                                      {"offsets.topic.num.partitions", "1"},
                                      {"share.coordinator.state.topic.num.partitions", "1"}}};
  Requests jobs{host, "jobs"};
};

TEST_F(LateCommit, FetchShowsARecordOnlyOnceItIsCommitted) {
  host.ask(jobs.produce());
  host.hand_in(jobs.produce());
  const auto fetched = [this] {
    const auto partition = host.hand_in(jobs.fetch()).response().responses.at(0).partitions.at(0);
    EXPECT_EQ(partition.last_stable_offset, partition.high_watermark);
    return std::pair(partition.high_watermark, protocol::size_of(partition.records));
  };
  const std::size_t batch_bytes = support::test_batch(1).size();
  EXPECT_THAT(fetched(), testing::Pair(1, batch_bytes));
  host.clock().run_ready();
  EXPECT_THAT(fetched(), testing::Pair(2, 2 * batch_bytes));
}

TEST_F(LateCommit, AFetchThatComesInBetweenIsWokenByTheCommit) {
  host.hand_in(jobs.produce());
  const auto waiting = host.hand_in(jobs.fetch(60'000));
  EXPECT_FALSE(waiting.answered());
  host.clock().run_ready();
  EXPECT_GT(protocol::size_of(waiting.response().responses.at(0).partitions.at(0).records), 0);
}

TEST_F(LateCommit, ListOffsetsFindsARecordOnlyOnceItIsCommitted) {
  constexpr protocol::Timestamp latest = -1;
  constexpr protocol::Timestamp max_timestamp = -3;
  const auto listed = [this] {
    std::vector<protocol::Offset> offsets;
    for (const protocol::Timestamp time : {latest, max_timestamp, support::test_start_time}) {
      offsets.push_back(host.hand_in(jobs.list_offsets(time)).response().topics.at(0).partitions.at(0).offset);
    }
    return offsets;
  };
  host.hand_in(jobs.produce());
  EXPECT_THAT(listed(), testing::ElementsAre(0, -1, -1));
  host.clock().run_ready();
  EXPECT_THAT(listed(), testing::ElementsAre(1, 0, 0));
}

TEST_F(LateCommit, ShareFetchAcquiresARecordOnlyOnceItIsCommitted) {
  const auto acquired = [this](int epoch) {
    std::vector<protocol::Offset> last_offsets;
    const auto response = host.ask(jobs.share_fetch("workers", epoch));  // it reads before the scheduler's turn
    for (const auto& range : response.responses.at(0).partitions.at(0).acquired_records)
      last_offsets.push_back(range.last_offset);
    return last_offsets;
  };
  host.ask(jobs.share_join("workers"));
  acquired(0);
  host.ask(jobs.produce());
  host.hand_in(jobs.produce());
  EXPECT_THAT(acquired(1), testing::ElementsAre(0));
  host.clock().run_ready();
  EXPECT_THAT(acquired(2), testing::ElementsAre(1));
}

TEST_F(LateCommit, ProduceWaitsForIt) { expect_answer_only_after_commit(jobs.produce(), "jobs"); }

TEST_F(LateCommit, OffsetCommitWaitsForIt) {
  expect_answer_only_after_commit(jobs.commit("readers", 7), offsets_topic, commit_by_name);
}

TEST_F(LateCommit, AHeartbeatThatChangesItsGroupWaitsForIt) {
  expect_answer_only_after_commit(jobs.consumer_join("readers"), offsets_topic);
  expect_answer_only_after_commit(jobs.share_join("workers"), offsets_topic);
}

TEST_F(LateCommit, ShareAcknowledgeWaitsForIt) {
  host.ask(jobs.share_join("workers"));
  host.ask(jobs.share_fetch("workers", 0));
  host.ask(jobs.produce());
  host.ask(jobs.share_fetch("workers", 1));
  expect_answer_only_after_commit(jobs.accept("workers", 2, 0), share_state_topic);
}

TEST_F(LateCommit, AProduceWhoseTopicIsDeletedInBetweenIsAnsweredAsIfItHadComeFirst) {
  const auto pending = host.hand_in(jobs.produce());
  host.ask(protocol::DeleteTopicsRequest{.topic_names = {"jobs"}}, 5);
  ASSERT_TRUE(pending.answered());
  EXPECT_EQ(pending.response().responses.at(0).partition_responses.at(0).error_code, protocol::ErrorCode::none);
}

}  // namespace
}  // namespace broker
