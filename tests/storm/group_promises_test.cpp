// The promises of groups, each on a small history that keeps it and on one that breaks it.
#include "tester/storm/promises/group_promises.hpp"

#include <gmock/gmock.h>

#include "tester/storm/group_clients.hpp"
#include "tests/storm/written_history.hpp"

namespace tester::storms {
namespace {

class GroupPromises : public testing::Test, protected WrittenHistory {
 protected:
  static Membership as(const char* id, int generation = -1, const Json& instance = {}) {
    return {"readers", id, instance, generation};
  }

  // The first of the members leads, and is shown the list. Each request here takes 2 ms.
  void join(double sent, const Membership& member, const char* id, int generation,
            const std::vector<const char*>& members) {
    Json reply{{"GenerationId", generation}, {"MemberId", id}, {"Leader", members.front()}};
    for (const char* each : members) {
      if (reply["Leader"] == id) reply["Members"].push_back({{"MemberId", each}, {"GroupInstanceId", member.instance}});
    }
    exchange(sent, sent + 2, {storm_join, join_body(member, Millis(400), "")}, reply);
  }

  void sync(double sent, const Membership& member, const char* got, const Json& plan = Json::array()) {
    Json body = heartbeat_body(member);
    body["Assignments"] = plan;
    exchange(sent, sent + 2, {storm_sync, body}, {{"Assignment", got}});
  }

  Operation& beat(double sent, const Membership& member, int error = 0) {
    return exchange(sent, sent + 2, {storm_heartbeat, heartbeat_body(member)}, {{"ErrorCode", error}});
  }

  void leave(double sent, const Membership& member) {
    exchange(sent, sent + 2, {storm_leave, leave_body(member)}, Json::object());
  }

  void commit(double sent, const Membership& member, int offset) {
    exchange(sent, sent + 2, {storm_commit, commit_body(member, {topic, 0}, offset)}, Json::object());
  }

  void read_back(double sent, int offset) {
    const Json asked{{"Name", topic}, {"PartitionIndexes", Json::array({0})}};
    const Json entry{{"CommittedOffset", offset}, {"Metadata", std::to_string(offset)}};
    const Json shown{{"Name", topic}, {"Partitions", Json::array({entry})}};
    exchange(sent, sent + 2, {storm_offset_fetch, {{"GroupId", "readers"}, {"Topics", Json::array({asked})}}},
             {{"Topics", Json::array({shown})}});
  }

  void delete_group(double sent) {
    exchange(sent, sent + 2, {"DeleteGroups v2", {{"GroupsNames", Json::array({"readers"})}}}, Json::object());
  }

  void consume(double sent, const Membership& member, const std::vector<int>& owned, const std::vector<int>& assigned) {
    const auto listed = [&](const std::vector<int>& partitions) {
      return Json::array({Json{{"TopicId", history.topic_names.begin()->first}, {"Partitions", partitions}}});
    };
    Json body = consumer_heartbeat_body(member);
    body["TopicPartitions"] = listed(owned);
    exchange(sent, sent + 2, {storm_consumer_heartbeat, body},
             {{"Assignment", {{"TopicPartitions", listed(assigned)}}}});
  }
};

TEST_F(GroupPromises, AGenerationHasOneMembership) {
  join(1, as(""), "ann", 1, {"ann", "bob"});
  join(2, as(""), "bob", 1, {"ann"});
  EXPECT_EQ(proof_by(check_generations), "kept");
  join(2.5, as(""), "cy", 1, {"ann"});
  EXPECT_EQ(proof_by(check_generations), "#1 #3");
}

TEST_F(GroupPromises, AGenerationHasOneLeader) {
  join(1, as(""), "ann", 1, {"ann", "bob"});
  join(2, as(""), "bob", 1, {"bob", "ann"});
  EXPECT_EQ(proof_by(check_generations), "#1 #2");
}

TEST_F(GroupPromises, AMemberGetsWhatTheLeaderAssigned) {
  join(1, as(""), "ann", 1, {"ann", "bob"});
  sync(4, as("bob", 1), "0b");
  sync(5, as("ann", 1), "", Json::array({Json{{"MemberId", "bob"}, {"Assignment", "0b"}}}));
  EXPECT_EQ(proof_by(check_generations), "kept");
  sync(8, as("bob", 1), "0a");
  EXPECT_EQ(proof_by(check_generations), "#3 #4");
}

TEST_F(GroupPromises, AnOldGenerationCommitsOnlyUntilTheNextIsKnown) {
  join(1, as("ann"), "ann", 2, {"ann"});
  commit(2, as("bob", 1), 7);
  EXPECT_EQ(proof_by(check_generations), "kept");
  commit(5, as("bob", 1), 8);
  EXPECT_EQ(proof_by(check_generations), "#1 #3");
}

TEST_F(GroupPromises, ALeaveEndsTheMemberAndItsGeneration) {
  join(1, as(""), "ann", 1, {"ann"});
  leave(4, as("ann"));
  beat(5, as("ann", 1));
  EXPECT_EQ(proof_by(check_generations), "kept");
  EXPECT_EQ(proof_by(check_identities), "kept");
  beat(8, as("ann", 1));
  EXPECT_EQ(proof_by(check_generations), "#1 #2 #4");
  EXPECT_EQ(proof_by(check_identities), "#2 #4");
}

TEST_F(GroupPromises, MemberIdsDiffer) {
  join(1, as(""), "ann", 1, {"ann"});
  join(2, as(""), "ann", 1, {"ann"});
  EXPECT_EQ(proof_by(check_identities), "#1 #2");
}

TEST_F(GroupPromises, EitherTwinMayWinButNotBoth) {
  join(1, as("", -1, "twins"), "ann", 1, {"ann"});
  join(2, as("", -1, "twins"), "bob", 1, {"bob"});
  beat(5, as("ann", 1, "twins"));
  beat(5.5, as("bob", 1, "twins"), 82);
  EXPECT_EQ(proof_by(check_identities), "kept");
  EXPECT_EQ(proof_by(check_tenures), "kept");
  beat(8, as("bob", 1, "twins"));
  EXPECT_EQ(proof_by(check_identities), "#1 #2 #3 #5");
}

TEST_F(GroupPromises, AMemberInTimeStaysButASlowReplyExcusesItsRemoval) {
  join(1, as(""), "ann", 1, {"ann"});
  sync(4, as("ann", 1), "");
  beat(300, as("ann", 1));
  Operation& refused = beat(500, as("ann", 1), 25);
  EXPECT_EQ(proof_by(check_tenures), "#1 #3 #4");
  refused.answered = Millis(700);
  EXPECT_EQ(proof_by(check_tenures), "kept");
}

TEST_F(GroupPromises, AMemberThatHeartbeatsButNeverSyncsMayBeRemoved) {
  join(1, as(""), "ann", 1, {"ann"});
  beat(300, as("ann", 1));
  beat(500, as("ann", 1), 25);
  EXPECT_EQ(proof_by(check_tenures), "kept");
}

TEST_F(GroupPromises, APartitionMovesOnlyOnceItsOwnerHasSentWord) {
  consume(1, as("ann", 0), {}, {0, 1});
  consume(4, as("ann", 1), {0, 1}, {});
  consume(7, as("bob", 0), {}, {1});
  consume(8, as("ann", 1), {0}, {});
  EXPECT_EQ(proof_by(check_owners), "kept");
  consume(11, as("bob", 2), {1}, {0, 1});
  consume(14, as("ann", 1), {}, {});
  consume(15, as("bob", 2), {0, 1}, {0, 1});
  EXPECT_EQ(proof_by(check_owners), "#1 #5 #6");
}

TEST_F(GroupPromises, AnAssignmentMayReachAMemberThatHasLeftMeanwhile) {
  consume(1, as("ann", 1), {}, {0});
  consume(1.5, as("bob", -1), {}, {});
  consume(2, as("bob", 1), {}, {0});
  consume(5, as("ann", 1), {0}, {0});
  EXPECT_EQ(proof_by(check_owners), "kept");
}

TEST_F(GroupPromises, EitherOfTwoCommitsMayStayButThenItStays) {
  commit(1, as(""), 7);
  commit(2, as(""), 8);
  read_back(5, 7);
  EXPECT_EQ(proof_by(check_commits), "kept");
  read_back(8, 8);
  EXPECT_THAT(proof_by(check_commits), testing::EndsWith("#4"));
}

TEST_F(GroupPromises, ADeletionTakesNoGroupFromUnderAMember) {
  commit(1, as(""), 7);
  join(4, as(""), "ann", 1, {"ann"});
  delete_group(5);
  read_back(8, -1);
  EXPECT_EQ(proof_by(check_commits), "kept");
  delete_group(11);
  EXPECT_THAT(proof_by(check_commits), testing::EndsWith("#5"));
}

}  // namespace
}  // namespace tester::storms
