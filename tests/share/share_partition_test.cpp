// Each arrow of the share partition's diagram, and what a fetch may take.
#include "reference_broker/share/partitions/acknowledgements.hpp"
#include "tests/share/share_test_support.hpp"

namespace broker {
namespace {

using protocol::ErrorCode;

struct ShareQueueTest : testing::Test, QueueOnLog {};

TEST_F(ShareQueueTest, MaxRecordsIsRoundedUpToAWholeBatch) {
  append(3, 4);
  EXPECT_EQ(fetch("a", {4, 100}), (AcquiredRanges{{{0, 5}, 1}}));
  EXPECT_EQ(fetch("b", {3, 100}), (AcquiredRanges{{{6, 8}, 1}}));
}

TEST_F(ShareQueueTest, RecordLimitModeSplitsABatch) {
  append(5, 2);
  EXPECT_EQ(fetch("a", {2, 1, true}), (AcquiredRanges{{{0, 1}, 1}}));
  EXPECT_EQ(fetch("b", {4, 1, true}), (AcquiredRanges{{{2, 5}, 1}}));
}

TEST_F(ShareQueueTest, RangesEndAtTheBoundaryThatReachesBatchSize) {
  append(3, 5);
  EXPECT_EQ(fetch("a", {100, 4}), (AcquiredRanges{{{0, 5}, 1}, {{6, 11}, 1}, {{12, 14}, 1}}));
}

TEST_F(ShareQueueTest, FinishedRecordsCountAgainstTheCapUntilTheStartMoves) {
  policy.max_in_flight = 100;
  append(60, 3);
  EXPECT_EQ(fetch("a"), (AcquiredRanges{{{0, 119}, 1}}));
  acknowledge("a", {1, 119}, AcknowledgeType::accept);
  EXPECT_EQ(fetch("b"), AcquiredRanges{});
  acknowledge("a", {0, 0}, AcknowledgeType::release);
  EXPECT_EQ(fetch("b"), (AcquiredRanges{{{0, 0}, 2}}));
  acknowledge("b", {0, 0}, AcknowledgeType::reject);
  EXPECT_EQ(fetch("b"), (AcquiredRanges{{{120, 179}, 1}}));
}

TEST_F(ShareQueueTest, RecordsThatKeepComingBackTravelInEverSmallerCompany) {
  append(8);
  for (const std::int64_t expected : {8, 8, 8, 4, 1}) {
    const AcquiredRanges ranges = fetch("a");
    ASSERT_EQ(ranges.size(), 1U);
    EXPECT_EQ(ranges[0].offsets.size(), expected);
    partition.release_all("a", policy);
  }
  EXPECT_EQ(window().start(), 1);
}

TEST_F(ShareQueueTest, OneBadAcknowledgementVoidsTheOthers) {
  append(2, 2);
  fetch("a", {2, 2});
  fetch("b");
  EXPECT_EQ(acknowledge("a", {{{0, 1}, AcknowledgeType::accept}, {{2, 2}, AcknowledgeType::accept}}),
            ErrorCode::invalid_record_state);
  EXPECT_EQ(acknowledge("a", {{{0, 1}, AcknowledgeType::accept}, {{4, 4}, AcknowledgeType::accept}}),
            ErrorCode::invalid_request);
  EXPECT_EQ(window().finished_count() + window().start(), 0);
}

TEST_F(ShareQueueTest, RenewalPostponesOnlyItsOwnRecordsExpiry) {
  append(2);
  fetch("a");
  pass(policy.lock_duration - Millis{1});
  EXPECT_EQ(acknowledge("a", {1, 1}, AcknowledgeType::renew), ErrorCode::none);
  pass(Millis{1});
  EXPECT_EQ(fetch("b"), (AcquiredRanges{{{0, 0}, 2}}));
  policy.may_renew = false;
  EXPECT_EQ(acknowledge("a", {1, 1}, AcknowledgeType::renew), ErrorCode::invalid_record_state);
}

TEST_F(ShareQueueTest, HolesInTheLogAreArchived) {
  batches = {{3, 4}, {1'000'000'000, 1'000'000'001}};
  EXPECT_EQ(fetch("a"), (AcquiredRanges{{{3, 4}, 1}}));
  acknowledge("a", {3, 4}, AcknowledgeType::accept);
  EXPECT_EQ(fetch("a"), (AcquiredRanges{{{1'000'000'000, 1'000'000'001}, 1}}));
}

TEST_F(ShareQueueTest, TheStartFollowsTheLogsStart) {
  append(6);
  fetch("a");
  partition.skip_to(4);
  EXPECT_EQ(acknowledge("a", {0, 4}, AcknowledgeType::release), ErrorCode::none);
  EXPECT_EQ(fetch("b"), (AcquiredRanges{{{4, 4}, 2}}));
}

TEST_F(ShareQueueTest, AFetchDoesNotWalkOverTenThousandLockedRecords) {
  policy.max_in_flight = 20'000;
  append(1, 10'001);
  fetch("a", {10'000, 10'000});
  EXPECT_EQ(window().runs().size(), 1U);
  acknowledge("a", {0, 0}, AcknowledgeType::release);
  batches_read = 0;
  EXPECT_EQ(fetch("b"), (AcquiredRanges{{{0, 0}, 2}}));
  EXPECT_EQ(fetch("b"), (AcquiredRanges{{{10'000, 10'000}, 1}}));
  EXPECT_LT(batches_read, 20);
}

TEST(ShareAcknowledgements, TypesPerOffsetBecomeRanges) {
  const std::vector<std::int8_t> types{1, 1, 2, 0};
  const std::vector<AcknowledgementBatch> batches{{5, 8, types}};
  const auto ranges = parse_acknowledgements(batches, false).ranges;
  ASSERT_EQ(ranges.size(), 3U);
  EXPECT_EQ(ranges[0].offsets, (OffsetRange{5, 6}));
  EXPECT_EQ(ranges[1].offsets, (OffsetRange{7, 7}));
  EXPECT_EQ(ranges[2].offsets, (OffsetRange{8, 8}));
  EXPECT_EQ(ranges[2].type, AcknowledgeType::gap);
}

TEST(ShareAcknowledgements, ExtremeOffsetsAreRefusedWithoutOverflow) {
  constexpr auto least = std::numeric_limits<protocol::Offset>::min();
  constexpr auto greatest = std::numeric_limits<protocol::Offset>::max();
  const std::vector<std::int8_t> types{1, 2};
  for (const AcknowledgementBatch& batch : {AcknowledgementBatch{least, greatest, types}, {-1, greatest, types}}) {
    EXPECT_EQ(parse_acknowledgements({&batch, 1}, false).error, ErrorCode::invalid_request);
  }
}

}  // namespace
}  // namespace broker
