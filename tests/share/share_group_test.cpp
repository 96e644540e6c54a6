// Membership, assignments and sessions, without sockets.
#include "reference_broker/share/groups/share_group.hpp"

#include <gmock/gmock.h>

#include "reference_broker/metadata/topics.hpp"
#include "reference_broker/share/share_sessions.hpp"

namespace broker {
namespace {

using protocol::ErrorCode;

constexpr protocol::TopicId jobs_id{{1}};
constexpr protocol::TopicId mail_id{{2}};

TEST(ShareAssignor, EveryPartitionHasAMemberAndEveryMemberAnEvenShare) {
  const ShareSubscription both{"jobs", "mail"};
  for (std::size_t members = 1; members <= 9; ++members) {
    for (int count = 1; count <= 6; ++count) {
      const auto hands =
          assign_share_partitions({members, &both}, {{"jobs", {jobs_id, count}}, {"mail", {mail_id, 1}}});
      PartitionIds all;
      for (const auto& hand : hands) all.insert(hand.begin(), hand.end());
      const auto [least, most] = std::ranges::minmax_element(hands, {}, &PartitionIds::size);
      EXPECT_EQ(all.size(), static_cast<std::size_t>(count + 1));
      EXPECT_GE(least->size(), 1U);
      EXPECT_LE(most->size() - least->size(), 1U);
    }
  }
}

TEST(ShareAssignor, AMemberGetsOnlyItsOwnTopics) {
  const ShareSubscription jobs{"jobs"};
  const ShareSubscription mail{"mail", "missing"};
  const auto hands = assign_share_partitions({&jobs, &mail}, {{"jobs", {jobs_id, 2}}, {"mail", {mail_id, 1}}});
  EXPECT_EQ(hands[0], (PartitionIds{{jobs_id, 0}, {jobs_id, 1}}));
  EXPECT_EQ(hands[1], (PartitionIds{{mail_id, 0}}));
}

struct ShareGroupTest : testing::Test {
  ShareGroupTest() {
    topics.add_topic("jobs", jobs_id);
    for (const int index : {0, 1}) topics.put_partition(jobs_id, {.index = index});
  }

  bool beat(const std::string& id, int deadline_ms = 1'000, std::optional<PartitionIds> fixed = {}) {
    const ShareHeartbeat heartbeat{.member_id = id, .subscription = {{"jobs"}}, .fixed_assignment = std::move(fixed)};
    return group.hear(heartbeat, topics, Instant{Millis{deadline_ms}});
  }

  const ShareMember& member(const std::string& id) const { return group.members().at(id); }

  Topics topics;
  ShareGroup group{"workers"};
};

TEST_F(ShareGroupTest, AMemberLearnsOfANewcomerAtItsNextHeartbeat) {
  EXPECT_TRUE(beat("a"));
  EXPECT_FALSE(beat("a"));
  beat("b");
  EXPECT_EQ(member("a").assignment.size(), 2U);
  EXPECT_TRUE(beat("a"));
  EXPECT_EQ(member("a").assignment.size(), 1U);
}

TEST_F(ShareGroupTest, OnlyThePresentAndThePreviousEpochPass) {
  for (const char* id : {"a", "b", "a", "c", "a"}) beat(id);
  const auto check = [&](std::int32_t epoch) { return group.check({.member_id = "a", .epoch = epoch}, 3); };
  EXPECT_EQ(check(1), ErrorCode::fenced_member_epoch);
  EXPECT_EQ(check(2), ErrorCode::none);
  EXPECT_EQ(check(3), ErrorCode::none);
  EXPECT_EQ(check(4), ErrorCode::fenced_member_epoch);
  EXPECT_EQ(group.check({.member_id = "d"}, 3), ErrorCode::group_max_size_reached);
}

TEST_F(ShareGroupTest, ALargeGroupFillsWithFewAssignmentsAndLeavesNobodyIdle) {
  constexpr std::size_t count = 3 * AssignmentPace::small_group_members;
  std::set<std::int32_t> assignment_epochs;
  for (std::size_t id = 0; id < count; ++id) {
    beat(std::to_string(id));
    if (id > AssignmentPace::small_group_members) assignment_epochs.insert(group.assignment_epoch());
  }
  EXPECT_LT(assignment_epochs.size(), 20U);
  for (std::size_t turn = 0; turn < 2 * count; ++turn) beat(std::to_string(turn % count));
  for (const auto& [id, one] : group.members()) ASSERT_EQ(one.assignment.size(), 1U) << id;
}

TEST_F(ShareGroupTest, ASilentMembersPartitionsGoToTheOthers) {
  beat("a", 100);
  beat("b", 200);
  EXPECT_EQ(group.next_deadline(), Instant{Millis{100}});
  group.expire_members(Instant{Millis{100}});
  EXPECT_TRUE(beat("b"));
  EXPECT_EQ(member("b").assignment.size(), 2U);
}

TEST_F(ShareGroupTest, AFixedAssignmentHoldsUntilItIsWithdrawn) {
  beat("a", 100, PartitionIds{{jobs_id, 1}, {jobs_id, 7}});
  EXPECT_EQ(member("a").assignment, (PartitionIds{{jobs_id, 1}, {jobs_id, 7}}));
  EXPECT_EQ(group.partitions(), (PartitionIds{{jobs_id, 1}}));
  EXPECT_TRUE(beat("a"));
  EXPECT_EQ(member("a").assignment, (PartitionIds{{jobs_id, 0}, {jobs_id, 1}}));
}

TEST(ShareSessions, ADisconnectSparesASessionThatWasReopenedElsewhere) {
  ShareSessions sessions({});
  sessions.open({"g", "a"}, 1, {});
  sessions.open({"g", "b"}, 1, {});
  sessions.open({"g", "a"}, 2, {});
  for (const ShareSessionKey& key : sessions.opened_on(1)) sessions.close(key);
  EXPECT_EQ(sessions.advance({"g", "a"}, 1), ErrorCode::none);
  EXPECT_EQ(sessions.advance({"g", "b"}, 1), ErrorCode::share_session_not_found);
}

TEST(ShareSessions, PartitionsPastTheLimitAreRefusedAndChangeNothing) {
  ShareSessions sessions({.sessions = 5, .partitions = 2});
  EXPECT_EQ(sessions.open({"g", "a"}, 1, {{jobs_id, 0}, {jobs_id, 1}}), ErrorCode::none);
  EXPECT_EQ(sessions.open({"g", "b"}, 2, {{jobs_id, 0}}), ErrorCode::share_session_limit_reached);
  EXPECT_EQ(sessions.advance({"g", "a"}, 1, {{jobs_id, 2}}), ErrorCode::share_session_limit_reached);
  EXPECT_EQ(sessions.advance({"g", "a"}, 1, {}, {{jobs_id, 1}}), ErrorCode::none);
  EXPECT_EQ(sessions.open({"g", "b"}, 2, {{jobs_id, 0}}), ErrorCode::none);
}

}  // namespace
}  // namespace broker
