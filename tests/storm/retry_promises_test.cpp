// The promises of idempotence, of a log's start and of sessions, on small histories that keep them and break them.
#include <gmock/gmock.h>

#include "tester/storm/promises/log_events.hpp"
#include "tester/storm/promises/promises.hpp"
#include "tester/storm/promises/retries.hpp"
#include "tests/storm/written_history.hpp"

namespace tester::storms {
namespace {

class RetryPromises : public testing::Test, protected WrittenHistory {
 protected:
  void retry(double sent, double answered, std::int16_t epoch, int sequence, protocol::Offset offset, int error = 0) {
    const Bytes bytes =
        unique_batch(dice, 1, 12, {.producer_id = 7, .producer_epoch = epoch, .base_sequence = sequence});
    answer(produce(1, sent, bytes), answered, offset, error);
  }

  // The reply lists partition 0, at this high watermark.
  Operation& in_session(double sent, double answered, int id, int epoch, int error = 0, protocol::Offset end = 0) {
    Operation& operation = fetch(history.operations.size() + 10, sent, end);
    answer(operation, answered, FetchAnswer{end});
    operation.request["SessionId"] = epoch == 0 ? 0 : id;
    operation.request["SessionEpoch"] = epoch;
    operation.reply["SessionId"] = error == 0 && epoch >= 0 ? id : 0;
    operation.reply["ErrorCode"] = error;
    return operation;
  }

  Dice dice{1, "test"};
  const Bytes batch = unique_batch(dice, 4);
};

TEST_F(RetryPromises, NoIdIsGivenTwice) {
  const Move init{"InitProducerId v5", Json::object()};
  exchange(1, 2, init, {{"ProducerId", 5}});
  exchange(3, 4, init, {{"ProducerId", 5}, {"ErrorCode", 14}});
  EXPECT_EQ(proof_by(check_producer_ids), "kept");
  exchange(5, 6, init, {{"ProducerId", 5}});
  EXPECT_EQ(proof_by(check_producer_ids), "#1 #3");
}

TEST_F(RetryPromises, ABatchIsOutOfOrderOnlyIfItMayHaveOvertakenAnother) {
  retry(1, 2, 0, 0, 0);
  retry(3, 6, 0, 1, 1);
  retry(4, 7, 0, 2, -1, 45);
  retry(5, 8, 0, 1, 1);
  EXPECT_EQ(proof_by(check_sequences), "kept");
  retry(9, 10, 0, 2, -1, 45);
  EXPECT_EQ(proof_by(check_sequences), "#1 #2 #4 #5");
}

TEST_F(RetryPromises, AnOldEpochIsNotStoredAfterANewOne) {
  retry(1, 2, 0, 0, 0);
  retry(3, 6, 1, 0, 2);
  retry(4, 7, 0, 1, 1);
  EXPECT_EQ(proof_by(check_sequences), "kept");
  retry(5, 8, 0, 2, 3);
  EXPECT_EQ(proof_by(check_sequences), "#1 #2 #3 #4");
}

TEST_F(RetryPromises, OnlyACorruptBatchIsRefused) {
  Bytes corrupt = batch;
  corrupt.back() ^= 1;
  answer(produce(1, 1, corrupt), 3, -1, 2);
  EXPECT_EQ(proof_by(check_validation), "kept");
  answer(produce(2, 2, batch), 4, -1, 2);
  EXPECT_EQ(proof_by(check_validation), "#2");
}

TEST_F(RetryPromises, TheStartNeverGoesBack) {
  answer(delete_records(1, 1, 3), 4, 3);
  answer(delete_records(2, 2, 1), 5, 1);
  answer(delete_records(3, 3, 2), 6, 3);
  EXPECT_EQ(proof_by(check_log_start), "kept");
  answer(fetch(4, 7, 2), 8, FetchAnswer{.high_watermark = 4, .log_start = 3});
  EXPECT_EQ(proof_by(check_log_start), "#1 #4");
}

TEST_F(RetryPromises, RetentionTakesOnlyWhatHasExpired) {
  answer(produce(1, 1, unique_batch(dice, 2, 12, {.base_timestamp = expired_timestamp})), 2, 0);
  answer(produce(1, 3, batch), 4, 2);
  answer(fetch(2, 5, 0), 6, FetchAnswer{.error = 1});
  EXPECT_EQ(proof_by(check_log), "kept");
  answer(fetch(2, 7, 2), 8, FetchAnswer{.error = 1});
  EXPECT_EQ(proof_by(check_log), "#2 #4");
}

TEST_F(RetryPromises, AnEpochIsAcceptedOnce) {
  in_session(1, 2, 9, 0);
  in_session(3, 6, 9, 1, 71);
  in_session(4, 7, 9, 1);
  EXPECT_EQ(proof_by(check_session_epochs), "kept");
  in_session(5, 8, 9, 1);
  EXPECT_EQ(proof_by(check_session_epochs), "#1 #3 #4");
}

TEST_F(RetryPromises, AnIdIsGivenAgainOnlyAfterItsSessionIsClosed) {
  in_session(1, 2, 9, 0);
  in_session(3, 4, 9, -1);
  in_session(5, 6, 9, 1, 70);
  in_session(7, 8, 9, 0);
  EXPECT_EQ(proof_by(check_session_epochs), "kept");
  in_session(9, 10, 9, 0);
  EXPECT_EQ(proof_by(check_session_epochs), "#1 #2 #4 #5");
}

TEST_F(RetryPromises, ASessionLeavesOutOnlyWhatIsNoNews) {
  const auto say_nothing = [&](double sent, int epoch) {
    Operation& quiet = in_session(sent, sent + 1, 9, epoch);
    quiet.request["Topics"].clear();
    quiet.reply["Responses"].clear();
  };
  in_session(1, 2, 9, 0);
  say_nothing(3, 1);
  answer(produce(1, 5, batch), 6, 0);
  EXPECT_EQ(proof_by(check_session_fetches), "kept");
  say_nothing(7, 2);
  EXPECT_EQ(proof_by(check_session_fetches), "#3 #4");
}

TEST_F(RetryPromises, ASessionGetsNoOtherPartition) {
  in_session(1, 2, 9, 0);
  in_session(3, 4, 9, 1).reply["Responses"][0]["Partitions"][0]["PartitionIndex"] = 1;
  EXPECT_EQ(proof_by(check_session_fetches), "#2");
}

}  // namespace
}  // namespace tester::storms
