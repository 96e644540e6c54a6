// Classic groups, with time passed in: what the stages' cases cannot wait for or reach.
#include <gmock/gmock.h>

#include <random>

#include "reference_broker/config/settings.hpp"
#include "reference_broker/group/classic/classic_coordinator.hpp"
#include "tests/support/test_broker.hpp"

namespace broker {
namespace {

using protocol::ErrorCode;
using std::chrono::seconds;

class ClassicGroups : public testing::Test {
 protected:
  void configure(Properties settings) {
    settings.try_emplace("group.initial.rebalance.delay.ms", "0");
    coordinator.emplace(registry, Settings(std::move(settings)));
  }
  void SetUp() override { configure({}); }

  static ClassicJoin newcomer(const std::string& id, const std::vector<std::string>& protocols = {"range"}) {
    ClassicJoin join{.fresh_id = id, .protocol_type = "consumer", .can_take_id_first = false};
    join.profile = {.session_timeout = seconds{10}, .rebalance_timeout = seconds{30}};
    for (const std::string& name : protocols) join.profile.protocols.push_back({name, {}});
    return join;
  }

  void join(const ClassicJoin& request, const std::string& group_id = "g") {
    const auto keep = [this, id = request.fresh_id](const auto& response) { joined[id] = response; };
    joined.erase(request.fresh_id);
    coordinator->join(group_id, request, keep, now);
  }

  void rejoin(ClassicJoin request) {
    request.member_id = request.fresh_id;
    join(request);
  }

  void sync(const std::string& id) {
    const auto keep = [this, id](const auto& response) { synced[id] = response.error_code; };
    synced.erase(id);
    coordinator->sync({.group_id = "g", .generation_id = group().roster().generation, .member_id = id}, keep, now);
  }

  void pass(Millis time) {
    now += time;
    coordinator->end_overdue_phases(now);
    coordinator->expire_sessions(now);
  }

  ClassicGroup& group() { return *registry.find<ClassicGroup>("g"); }

  GroupRegistry registry{2};
  std::optional<ClassicCoordinator> coordinator;
  Instant now;
  std::map<std::string, protocol::JoinGroupResponse> joined;
  std::map<std::string, ErrorCode> synced;
};

TEST_F(ClassicGroups, TheProtocolsInCommonFollowMembersAsTheyChangeAndLeave) {
  const auto is_refused = [&](const std::string& id, const std::string& protocol) {
    join(newcomer(id, {protocol}));
    return joined.contains(id) && joined[id].error_code == ErrorCode::inconsistent_group_protocol;
  };
  join(newcomer("a", {"range", "range", "sticky"}));
  join(newcomer("b", {"sticky"}));
  EXPECT_TRUE(is_refused("c", "range"));
  coordinator->leave("g", "b", std::nullopt, now);
  rejoin(newcomer("a", {"range"}));
  EXPECT_TRUE(is_refused("c", "sticky"));
  EXPECT_FALSE(is_refused("c", "range"));
}

TEST_F(ClassicGroups, EachNewcomerProlongsTheInitialDelay) {
  configure({{"group.initial.rebalance.delay.ms", "3000"}});
  join(newcomer("a"));
  pass(seconds{2});
  join(newcomer("b"));
  pass(Millis{2999});
  EXPECT_TRUE(joined.empty());
  pass(Millis{1});
  EXPECT_EQ(joined.at("a").members.size(), 2);
  EXPECT_EQ(joined.at("b").generation_id, 1);
}

TEST_F(ClassicGroups, TheInitialDelayEndsAtTheRebalanceTimeout) {
  configure({{"group.initial.rebalance.delay.ms", "3000"}});
  for (int i = 0; i < 15; ++i) {
    EXPECT_TRUE(joined.empty());
    join(newcomer(std::to_string(i)));
    pass(seconds{2});
  }
  EXPECT_EQ(joined.size(), 15);
}

TEST_F(ClassicGroups, ASessionEndsExactlyOneTimeoutAfterTheLastCommit) {
  join(newcomer("a"));
  sync("a");
  pass(seconds{9});
  EXPECT_EQ(group().admit_commit({"a", {}, 1}, {}, now), ErrorCode::none);
  pass(Millis{9999});
  EXPECT_EQ(group().state(), "Stable");
  pass(Millis{1});
  EXPECT_EQ(group().state(), "Empty");
}

TEST_F(ClassicGroups, ASyncInAStableGroupIsNoSignOfLife) {
  join(newcomer("a"));
  sync("a");
  pass(seconds{9});
  sync("a");
  EXPECT_EQ(synced.at("a"), ErrorCode::none);
  pass(seconds{1});
  EXPECT_EQ(group().state(), "Empty");
}

TEST_F(ClassicGroups, APromisedIdHoldsUpARebalanceUntilItLapses) {
  join(newcomer("a"));
  sync("a");
  ClassicJoin asks = newcomer("b");
  asks.can_take_id_first = true;
  join(asks);
  rejoin(newcomer("a"));
  EXPECT_FALSE(joined.contains("a"));
  pass(seconds{10});
  EXPECT_EQ(joined.at("a").generation_id, 2);
  rejoin(asks);
  EXPECT_EQ(joined.at("b").error_code, ErrorCode::unknown_member_id);
}

TEST_F(ClassicGroups, TheProtocolWithMostVotesWins) {
  join(newcomer("a", {"range", "sticky"}));
  join(newcomer("b", {"own", "sticky", "range"}));
  join(newcomer("c", {"sticky", "range"}));
  rejoin(newcomer("a", {"range", "sticky", "new"}));
  ASSERT_EQ(joined.at("a").members.size(), 3);
  EXPECT_EQ(joined.at("a").protocol_name, "sticky");
}

TEST_F(ClassicGroups, PromisedIdsCountTowardsTheSizeLimit) {
  configure({{"group.max.size", "2"}});
  for (const char* id : {"a", "b", "c"}) {
    ClassicJoin asks = newcomer(id);
    asks.can_take_id_first = true;
    join(asks);
  }
  EXPECT_EQ(joined.at("b").error_code, ErrorCode::member_id_required);
  EXPECT_EQ(joined.at("c").error_code, ErrorCode::group_max_size_reached);
}

TEST_F(ClassicGroups, AJoinPastALimitIsRefusedAndCreatesNothing) {
  join(newcomer("a", std::vector<std::string>(max_protocols_per_member + 1, "range")));
  EXPECT_EQ(joined.at("a").error_code, ErrorCode::invalid_request);
  EXPECT_TRUE(registry.all().empty());
  for (const char* group_id : {"one", "two", "three"}) join(newcomer("a"), group_id);
  EXPECT_EQ(joined.at("a").error_code, ErrorCode::policy_violation);
  EXPECT_EQ(registry.all().size(), 2);
}

TEST_F(ClassicGroups, NobodyGetsAnAssignmentThatCouldNotBeSaved) {
  join(newcomer("a"));
  join(newcomer("b"));
  rejoin(newcomer("a"));
  sync("b");
  support::TestBroker store(Properties{{"offsets.topic.num.partitions", "1"}});
  tester::write_file(store.node().identity.log_dir / "__consumer_offsets-0", "a file is in the way");
  coordinator->rules().log = &store.node().offsets_log;
  sync("a");
  EXPECT_EQ(synced.at("a"), ErrorCode::rebalance_in_progress);
  EXPECT_EQ(synced.at("b"), ErrorCode::rebalance_in_progress);
}

// Whatever members do, each request is answered exactly once, and a group that is left alone empties.
TEST_F(ClassicGroups, EveryRequestIsAnsweredOnceInAnyOrderOfEvents) {
  std::mt19937 random(1);
  int asked = 0;
  int answered = 0;
  const auto count = [&](const auto& /*response*/) { ++answered; };
  join(newcomer("first"));
  for (int step = 0; step < 5000; ++step) {
    ClassicJoin request = newcomer(std::to_string(step), {random() % 2 == 0 ? "x" : "y", "range"});
    const auto& members = group().roster().members;
    std::string known = "nobody";
    if (!members.empty()) known = std::next(members.begin(), static_cast<int>(random() % members.size()))->first;
    const auto event = random() % 10;
    if (event == 0) request.profile.instance_id = std::to_string(random() % 3);
    if (event == 1) request.can_take_id_first = random() % 2 == 0;
    if (event >= 2 && event < 5) request.member_id = known;
    if (event < 8) ++asked;
    if (event < 5) {
      coordinator->join("g", request, count, now);
    } else if (event < 8) {
      coordinator->sync({.group_id = "g", .generation_id = group().roster().generation, .member_id = known}, count,
                        now);
    } else if (event == 8) {
      coordinator->leave("g", known, std::nullopt, now);
    } else {
      pass(seconds{random() % 12});
    }
  }
  for (int i = 0; i < 10; ++i) pass(seconds{30});
  EXPECT_GT(group().roster().generation, 100);
  EXPECT_EQ(group().state(), "Empty");
  EXPECT_EQ(answered, asked);
}

}  // namespace
}  // namespace broker
