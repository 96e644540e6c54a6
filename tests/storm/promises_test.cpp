// Each promise, on a small history that keeps it and on one that breaks it.
#include "tester/storm/promises/promises.hpp"

#include <gmock/gmock.h>

#include "tests/storm/simulated_log.hpp"
#include "tests/storm/written_history.hpp"

namespace tester::storms {
namespace {

using testing::HasSubstr;
using Answer = FetchAnswer;

class Promises : public testing::Test, protected WrittenHistory {
 protected:
  void acknowledge(std::size_t connection, double sent, double answered, const Bytes& batch, protocol::Offset base) {
    answer(produce(connection, sent, batch), answered, base);
  }

  std::string verdict(Finding (*checker)(const History&) = check_log) const {
    const Finding found = checker(history);
    return found ? found->promise + " " + proof_by(checker) : "kept";
  }

  Dice dice{1, "test"};
  const Bytes a = unique_batch(dice, 2), b = unique_batch(dice, 1), c = unique_batch(dice, 1);
  const FetchTerms patient{.max_wait = Millis(60'000)};
};

TEST_F(Promises, ConcurrentBatchesMayLandInEitherOrder) {
  acknowledge(1, 1, 4, a, 1);
  acknowledge(2, 2, 3, b, 0);
  answer(fetch(3, 5, 0), 6, Answer{3, {stored_at(0, b), stored_at(1, a)}});
  EXPECT_EQ(verdict(), "kept");
}

TEST_F(Promises, BatchesMayNotOverlap) {
  acknowledge(1, 1, 4, a, 0);
  acknowledge(2, 2, 3, b, 1);
  EXPECT_EQ(verdict(), "An offset has one value. #1 #2");
  EXPECT_EQ(check_log(history).value().how,
            "in \"orders\" partition 0, #1 was given offsets 0-1, and #2 was given offset 1");
}

TEST_F(Promises, PartitionsCountApart) {
  acknowledge(1, 1, 2, a, 0);
  answer(produce(1, 3, b, -1, 1), 4, 0);
  EXPECT_EQ(verdict(), "kept");
}

TEST_F(Promises, ABatchGoesAfterTheSeededOnes) {
  acknowledge(1, 1, 2, b, 2);
  history.seeded_ends[{topic, 0}] = 2;
  EXPECT_EQ(verdict(), "kept");
  history.seeded_ends[{topic, 0}] = 3;
  EXPECT_EQ(verdict(), "An offset has one value. #1");
}

TEST_F(Promises, OnlyABatchWithoutAReplyCanFillAGap) {
  acknowledge(1, 1, 2, a, 0);
  acknowledge(1, 3, 6, b, 3);
  EXPECT_EQ(verdict(), "Offsets have no gaps. #1 #2");
  produce(2, 4, c);
  EXPECT_EQ(verdict(), "kept");
}

TEST_F(Promises, AnAcknowledgementOrdersTwoConnections) {
  acknowledge(1, 1, 2, b, 1);
  acknowledge(2, 3, 4, c, 0);
  EXPECT_EQ(verdict(), "A batch that is stored before another is sent has the lower offset. #1 #2");
}

TEST_F(Promises, PipelinedBatchesKeepTheirOrder) {
  acknowledge(1, 1, 3, b, 1);
  acknowledge(1, 2, 4, c, 0);
  EXPECT_EQ(verdict(), "The batches of one connection are stored in the order of their sending. #1 #2");
}

TEST_F(Promises, ARetryGetsTheFirstOffset) {
  produce(1, 1, b);
  acknowledge(2, 2, 3, b, 0);
  acknowledge(2, 4, 5, b, 0);
  EXPECT_EQ(verdict(), "kept");
  acknowledge(2, 6, 7, b, 1);
  EXPECT_EQ(verdict(), "A record is stored once, at the offset that its producer is told. #1 #2 #4");
}

TEST_F(Promises, ABatchIsNotReadTwice) {
  acknowledge(1, 1, 2, b, 0);
  answer(fetch(2, 3, 0), 4, Answer{2, {stored_at(0, b), stored_at(1, b)}});
  EXPECT_EQ(verdict(), "A record is stored once, at the offset that its producer is told. #1 #2");
}

TEST_F(Promises, ARefusedBatchIsNotStoredButOneThatTimedOutMayBe) {
  Operation& refused = produce(1, 1, b);
  answer(fetch(2, 3, 0), 4, Answer{1, {stored_at(0, b)}});
  answer(refused, 2, -1, 7);
  EXPECT_EQ(verdict(), "kept");
  EXPECT_THAT(verdict(check_no_errors), HasSubstr("A right request succeeds"));
  EXPECT_FALSE(check_errors(history, {protocol::ErrorCode::request_timed_out}));
  answer(refused, 2, -1, 45);
  EXPECT_EQ(verdict(), "A batch that is refused is not stored. #1 #2");
}

TEST_F(Promises, AFetchReturnsWholeBatchesFromItsOffsetOn) {
  acknowledge(1, 1, 2, a, 0);
  acknowledge(1, 3, 4, b, 2);
  acknowledge(1, 5, 6, c, 3);
  Operation& read = fetch(2, 7, 1);
  const auto how_with = [&](std::vector<Bytes> batches) {
    answer(read, 8, Answer{4, std::move(batches)});
    return check_log(history).value_or(Breach{.how = "kept"}).how;
  };
  Bytes damaged = stored_at(0, a);
  damaged.back() ^= 1U;
  EXPECT_EQ(how_with({stored_at(0, a), stored_at(2, b)}), "kept");
  EXPECT_THAT(how_with({stored_at(2, b)}), HasSubstr("where the one with offset 1 was due"));
  EXPECT_THAT(how_with({stored_at(0, a), stored_at(3, c)}), HasSubstr("where the one with offset 2 was due"));
  EXPECT_THAT(how_with({damaged}), HasSubstr("with a wrong CRC"));
  EXPECT_THAT(how_with({unique_batch(dice, 2)}), HasSubstr("that nobody had sent there"));
  EXPECT_THAT(how_with({stored_at(0, a), Bytes(b.begin(), b.end() - 1)}), HasSubstr("no whole batch"));
  EXPECT_THAT(how_with({}), HasSubstr("got no records from offset 1"));
}

TEST_F(Promises, ABatchMayBeCutWhereALimitFalls) {
  acknowledge(1, 1, 2, a, 0);
  acknowledge(1, 3, 4, b, 2);
  answer(fetch(2, 5, 0, {.partition_max_bytes = std::ssize(a) + 9}), 6,
         Answer{3, {a, Bytes(b.begin(), b.begin() + 9)}});
  EXPECT_EQ(verdict(), "kept");
}

TEST_F(Promises, AFetchSeesWhatWasAcknowledgedBeforeItWasSent) {
  Operation& append = produce(1, 1, b);
  answer(fetch(2, 3, 0), 5, Answer{0});
  answer(append, 4, 0);
  EXPECT_EQ(verdict(), "kept");
  answer(append, 2, 0);
  EXPECT_EQ(verdict(), "A fetch sees every record that was acknowledged before it was sent. #1 #2");
}

TEST_F(Promises, TheHighWatermarkNeverGoesBack) {
  produce(1, 1, b);
  answer(fetch(2, 2, 1), 3, Answer{1});
  answer(fetch(3, 4, 0), 5, Answer{0});
  EXPECT_EQ(verdict(), "The high watermark never goes back. #2 #3");
}

TEST_F(Promises, TheHighWatermarkCountsOnlyWhatWasSent) {
  acknowledge(1, 1, 2, b, 0);
  answer(fetch(2, 3, 1), 4, Answer{2});
  EXPECT_EQ(verdict(), "Offsets have no gaps. #1 #2");
}

TEST_F(Promises, ALaterReplyOnItsConnectionVouchesForABatchUnderAcksZero) {
  produce(1, 1, b, 0);
  answer(fetch(2, 2, 0), 3, Answer{0});
  EXPECT_EQ(verdict(), "kept");
  answer(produce(1, 4, c, -1, 1), 5, 0);
  answer(fetch(2, 6, 0), 7, Answer{0});
  EXPECT_EQ(verdict(), "A batch under acks 0 is stored before its connection's next request is served. #1 #3 #4");
}

TEST_F(Promises, OnlyDeleteRecordsTakesRecordsAway) {
  acknowledge(1, 1, 2, a, 0);
  Operation& read = fetch(2, 3, 0);
  answer(read, 6, Answer{.error = 1});
  EXPECT_EQ(verdict(), "An acknowledged record is never lost. #1 #2");
  answer(read, 6, Answer{.high_watermark = 2, .batches = {a}, .log_start = 1});
  EXPECT_EQ(verdict(), "An acknowledged record is never lost. #2");
  delete_records(3, 4, 1);
  EXPECT_EQ(verdict(), "kept");
  answer(read, 6, Answer{.error = 1});
  EXPECT_EQ(verdict(), "kept");
}

TEST_F(Promises, AReplyHasEachPartitionOfItsRequest) {
  acknowledge(1, 1, 2, a, 0);
  history.operations[0].reply["Responses"].clear();
  EXPECT_EQ(verdict(), "A reply has an entry for all that its request names. #1");
}

TEST_F(Promises, AFetchDoesNotGiveUpEarly) {
  Operation& wait = fetch(1, 0, 0, {.max_wait = Millis(500)});
  answer(wait, 499, Answer{0});
  EXPECT_EQ(verdict(check_waits), "kept");
  answer(wait, 400, Answer{0});
  EXPECT_EQ(verdict(check_waits), "A fetch waits until it has MinBytes, or its own MaxWaitMs is up. #1");
}

TEST_F(Promises, AFetchWakesAtTheAppendThatGivesItEnough) {
  time_out(fetch(1, 0, 0, {patient.max_wait, std::ssize(b) + 1}), 6'000);
  acknowledge(2, 1, 2, b, 0);
  EXPECT_EQ(verdict(check_waits), "kept");
  acknowledge(2, 3, 4, c, 1);
  EXPECT_EQ(verdict(check_waits), "A waiting fetch wakes when enough records have come. #1 #3");
}

TEST_F(Promises, AFetchMayWakeSlowlyButNotSleepUntilItsDeadline) {
  Operation& wait = fetch(1, 0, 0, patient);
  Operation& brief = fetch(3, 0.5, 0, {.max_wait = Millis(50)});
  acknowledge(2, 1, 2, b, 0);
  answer(brief, 9'000, Answer{1, {b}});
  answer(wait, 9'000, Answer{1, {b}});
  EXPECT_EQ(verdict(check_waits), "kept");
  answer(wait, 60'000, Answer{1, {b}});
  EXPECT_EQ(verdict(check_waits), "A waiting fetch wakes when enough records have come. #1 #3");
}

TEST(SimulatedLog, KeepsEveryPromise) {
  for (Seed seed = 1; seed <= 40; ++seed) {
    const History history = simulated_history(seed, 300);
    const Finding found = check_log(history);
    EXPECT_FALSE(found) << "seed " << seed << ": " << found.value_or(Breach{}).how;
  }
}

TEST(SimulatedLog, WithOneFaultBreaksAPromiseAndFewOperationsProveIt) {
  using enum LogFault;
  for (const LogFault fault : {shares_an_offset, skips_an_offset, loses_a_batch, stores_a_batch_twice,
                               swaps_two_batches, lowers_a_high_watermark, damages_a_batch}) {
    for (Seed seed = 1; seed <= 8; ++seed) {
      const History history = simulated_history(seed, 150, fault);
      EXPECT_THAT(check_log(history).value_or(Breach{}).proof,
                  testing::SizeIs(testing::AllOf(testing::Ge(1), testing::Le(5))))
          << "fault " << static_cast<int>(fault) << ", seed " << seed;
    }
  }
}

}  // namespace
}  // namespace tester::storms
