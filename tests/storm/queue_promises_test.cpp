// The promises of share groups, each on a small history that keeps it and on one that breaks it.
#include "tester/storm/promises/queue_promises.hpp"

#include <gmock/gmock.h>

#include "tester/storm/promises/durability.hpp"
#include "tester/storm/share_worker.hpp"
#include "tests/storm/written_history.hpp"

namespace tester::storms {
namespace {

// All is about offset 0, whose locks last 1,000 ms. Each request takes 2 ms.
class QueuePromises : public testing::Test, protected WrittenHistory {
 protected:
  Json under_topic(const Json& partition) const {
    return Json::array(
        {Json{{"TopicId", history.topic_names.begin()->first}, {"Partitions", Json::array({partition})}}});
  }

  static Json session(const char* member, int epoch) {
    return {{"GroupId", "workers"}, {"MemberId", member}, {"ShareSessionEpoch", epoch}};
  }

  Operation& acquire(double sent, const char* member, int count) {
    const Json partition{{"AcquiredRecords", Json::array({Json{{"DeliveryCount", count}}})}};
    return exchange(sent, sent + 2, {storm_share_fetch, session(member, 0)},
                    {{"AcquisitionLockTimeoutMs", 1'000}, {"Responses", under_topic(partition)}});
  }

  void give(double sent, const char* member, Verdict verdict, int error = 0) {
    const Json range{{"AcknowledgeTypes", Json::array({static_cast<int>(verdict)})}};
    Json body = session(member, 1);
    body["Topics"] = under_topic({{"AcknowledgementBatches", Json::array({range})}});
    exchange(sent, sent + 2, {storm_share_acknowledge, body}, {{"Responses", under_topic({{"ErrorCode", error}})}});
  }

  void step(double sent, const char* member, int epoch, int error = 0) {
    exchange(sent, sent + 2, {epoch == 0 ? storm_share_fetch : storm_share_acknowledge, session(member, epoch)},
             {{"ErrorCode", error}});
  }
};

TEST_F(QueuePromises, ARecordMovesOnAtAReleaseACloseOrTheEndOfItsLock) {
  acquire(1, "ann", 1);
  acquire(4, "bob", 2);
  give(5, "ann", Verdict::release);
  step(8, "bob", closing_epoch);
  acquire(9, "cy", 3);
  acquire(1'010, "dee", 4);
  EXPECT_EQ(proof_by(check_deliveries), "kept");
  acquire(1'900, "eve", 5);
  EXPECT_EQ(proof_by(check_deliveries), "#6 #7");
}

TEST_F(QueuePromises, HangingUpReleases) {
  const Operation& first = acquire(1, "ann", 1);
  Operation& greeting = exchange(4, 5, {"ApiVersions v4", Json::object()}, Json::object());
  acquire(6, "bob", 2);
  EXPECT_EQ(proof_by(check_deliveries), "#1 #3");
  greeting.client = first.client;
  EXPECT_EQ(proof_by(check_deliveries), "kept");
}

TEST_F(QueuePromises, AnAcceptanceThatRacesACloseCountsOrIsRefused) {
  acquire(1, "ann", 1);
  step(4, "ann", closing_epoch);
  give(5, "ann", Verdict::accept, 121);
  acquire(8, "bob", 2);
  step(11, "bob", closing_epoch);
  give(12, "bob", Verdict::accept);
  EXPECT_EQ(proof_by(check_deliveries), "kept");
  acquire(15, "cy", 3);
  EXPECT_EQ(proof_by(check_deliveries), "#6 #7");
}

TEST_F(QueuePromises, ALateAcceptanceOfAFinishedRecordIsPassedOver) {
  acquire(1, "ann", 1);
  acquire(1'010, "bob", 2);
  give(1'020, "bob", Verdict::accept);
  give(1'030, "ann", Verdict::accept);
  EXPECT_EQ(proof_by(check_deliveries), "kept");
}

TEST_F(QueuePromises, AHolderMayAcknowledge) {
  acquire(1, "ann", 1);
  give(900, "ann", Verdict::accept, 121);
  EXPECT_EQ(proof_by(check_deliveries), "#1 #2");
}

TEST_F(QueuePromises, CountsRiseByOneUnlessAFetchWentUnanswered) {
  acquire(1, "ann", 1);
  acquire(2'000, "bob", 3);
  EXPECT_EQ(proof_by(check_deliveries), "#1 #2");
  acquire(2'001, "cy", 2).answered = never;
  EXPECT_EQ(proof_by(check_deliveries), "kept");
}

TEST_F(QueuePromises, CountsStopAtTheLimit) {
  for (int count = 1; count <= delivery_limit; ++count) acquire(count * 2'000, "ann", count);
  EXPECT_EQ(proof_by(check_deliveries), "kept");
  acquire(20'000, "ann", delivery_limit + 1);
  EXPECT_EQ(proof_by(check_deliveries), "#5 #6");
}

TEST_F(QueuePromises, AnEpochIsAcceptedOnce) {
  step(1, "ann", 1, 123);
  step(2, "ann", 1);
  step(2.5, "ann", 2, 123);
  EXPECT_EQ(proof_by(check_share_sessions), "kept");
  step(2.7, "ann", 1);
  EXPECT_EQ(proof_by(check_share_sessions), "#2 #4");
}

TEST_F(QueuePromises, TheNextEpochIsAccepted) {
  step(1, "ann", 1);
  step(4, "ann", 2, 123);
  EXPECT_EQ(proof_by(check_share_sessions), "#1 #2");
}

TEST_F(QueuePromises, AFetchThatSleepsThroughAProduceIsShownWithIt) {
  step(1, "ann", 0);
  Operation& waiting = history.operations.back();
  Dice dice{1, "test"};
  answer(produce(2, 2, unique_batch(dice, 1)), 4, 0);
  EXPECT_EQ(proof_by(check_share_waits), "kept");
  waiting.answered = never;
  time_out(waiting, 5'004);
  EXPECT_EQ(proof_by(check_share_waits), "#1 #2");
}

TEST_F(QueuePromises, APlaceIsFreeOnceItsCloseIsSent) {
  step(1, "ann", 0);
  step(1.1, "bob", 0);
  step(1.2, "cy", 0);
  step(4, "dee", 0);
  step(5, "ann", closing_epoch);
  EXPECT_EQ(proof_by(check_places), "kept");
  step(8, "eve", 0);
  EXPECT_EQ(proof_by(check_places), "#2 #3 #4 #6");
}

TEST_F(QueuePromises, AcrossKillsARecordComesAgainUntilItsAcceptIsConfirmed) {
  acquire(0, "ann", 1);
  give(10, "ann", Verdict::accept, 16);
  EXPECT_TRUE(read_deliveries(history).records.begin()->second.needs_no_delivery());
  acquire(20, "bob", 1);
  give(30, "bob", Verdict::accept);
  EXPECT_EQ(proof_by(check_finished_records), "kept");
  acquire(40, "cyd", 1);
  EXPECT_EQ(proof_by(check_finished_records), "#4 #5");
}

}  // namespace
}  // namespace tester::storms
