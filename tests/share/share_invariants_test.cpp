// The tester's invariants for share groups, each shown a made-up transcript that keeps it and some that break it.
#include <gmock/gmock.h>

#include "protocol/record_batch.hpp"
#include "tester/judge/invariant.hpp"

namespace tester {
namespace {

using protocol::ApiKey;
using testing::HasSubstr;

// The case has one topic, of two partitions, and four records in partition 0.
struct ShareInvariantTest : testing::Test {
  void add(ApiKey api, const std::string& member, Json request, Json reply) {
    request.update({{"GroupId", "workers"}, {"MemberId", member}});
    reply["ErrorCode"] = 0;
    Event event{.step = transcript.size() + 1, .connection = member, .ended_at = now, .outcome = Outcome::reply};
    event.request = Request{.schema = protocol::request_schema(api), .body = std::move(request), .sent_at = now};
    event.reply.body = std::move(reply);
    transcript.push_back(std::move(event));
  }

  Json in_topic(const Json& partitions) const {
    return Json::array({{{"TopicId", symbols.topic_id("jobs").to_string()}, {"Partitions", partitions}}});
  }

  Json in_partition(Json fields) const {
    fields["PartitionIndex"] = 0;
    return in_topic(Json::array({fields}));
  }

  void deliver(const std::string& member, int first, int last, int count) {
    const Json range{{"FirstOffset", first}, {"LastOffset", last}, {"DeliveryCount", count}};
    const Json partition{{"Records", protocol::to_hex(symbols.batch("four"))},
                         {"AcquiredRecords", Json::array({range})}};
    add(ApiKey::share_fetch, member, {{"ShareSessionEpoch", 0}, {"Topics", Json::array()}},
        {{"AcquisitionLockTimeoutMs", 1000}, {"Responses", in_partition(partition)}});
  }

  void acknowledge(const std::string& member, int offset, int type) {
    const Json batch{{"FirstOffset", offset}, {"LastOffset", offset}, {"AcknowledgeTypes", Json::array({type})}};
    add(ApiKey::share_acknowledge, member,
        {{"ShareSessionEpoch", 1}, {"Topics", in_partition({{"AcknowledgementBatches", Json::array({batch})}})}},
        {{"Responses", in_partition({{"ErrorCode", 0}})}});
  }

  void assign(const std::string& member, const std::vector<int>& partitions, int epoch = 5) {
    add(ApiKey::share_group_heartbeat, member,
        {{"MemberEpoch", 5}, {"SubscribedTopicNames", Json::array({symbols.topic_name("jobs")})}},
        {{"MemberEpoch", epoch}, {"Assignment", {{"TopicPartitions", in_topic(partitions)}}}});
  }

  std::string verdict(const std::string& invariant) const {
    return check_invariant(invariant, transcript, symbols).value_or("holds");
  }

  // Of one more delivery, which is then taken back.
  std::string verdict_on(const std::string& member, int offset, int count) {
    deliver(member, offset, offset, count);
    std::string found = verdict("share_deliveries");
    transcript.pop_back();
    return found;
  }

  Stage stage{.slug = "made-up"};
  StageCases cases{.stage = &stage};
  Case owner{.topics = {{.symbol = "jobs", .partitions = 2, .log = {{0, {"four"}}}}},
             .batches = {{"four", 4}},
             .symbols = {"topic.jobs", "batch.four"}};
  Symbols symbols{cases, owner, 1, {}};
  Transcript transcript;
  Millis now{0};
};

TEST_F(ShareInvariantTest, ARecordIsNotDeliveredWhileItsLockMustStillHold) {
  deliver("ann", 0, 1, 1);
  now = Millis{500};
  EXPECT_THAT(verdict_on("bob", 1, 2), HasSubstr("the lock from step 1"));
  acknowledge("ann", 0, 4);
  now = Millis{1000};
  EXPECT_EQ(verdict_on("bob", 1, 2), "holds");
  EXPECT_THAT(verdict_on("bob", 0, 2), HasSubstr("the lock from step 2"));
}

TEST_F(ShareInvariantTest, CountsGrowByOneAndFinishedRecordsStayAway) {
  deliver("ann", 0, 2, 1);
  acknowledge("ann", 0, 1);
  acknowledge("ann", 1, 2);
  EXPECT_THAT(verdict_on("bob", 0, 2), HasSubstr("had finished it"));
  EXPECT_THAT(verdict_on("bob", 1, 1), HasSubstr("this is delivery 2"));
  EXPECT_EQ(verdict_on("bob", 1, 2), "holds");
  EXPECT_THAT(verdict_on("bob", 4, 1), HasSubstr("no batch"));
  transcript.push_back({.action = Action::disconnect, .connection = "ann"});
  EXPECT_EQ(verdict_on("bob", 2, 2), "holds");
}

TEST_F(ShareInvariantTest, ASkippedRecordIsLost) {
  deliver("ann", 0, 1, 1);
  deliver("bob", 3, 3, 1);
  EXPECT_THAT(verdict("share_nothing_lost"), HasSubstr("offset 2 of partition 0"));
  deliver("bob", 2, 2, 1);
  EXPECT_EQ(verdict("share_nothing_lost"), "holds");
}

TEST_F(ShareInvariantTest, AssignmentsCoverTheTopicAndMayOverlap) {
  assign("ann", {0});
  EXPECT_THAT(verdict("share_assignments_complete"), HasSubstr("no member has partition 1"));
  assign("bob", {});
  EXPECT_THAT(verdict("share_assignments_complete"), HasSubstr("idle"));
  assign("bob", {1, 2});
  EXPECT_THAT(verdict("share_assignments_complete"), HasSubstr("none of its member's topics"));
  assign("bob", {0, 1});
  EXPECT_EQ(verdict("share_assignments_complete"), "holds");
  EXPECT_EQ(verdict("share_epoch_grows"), "holds");
  assign("bob", {0, 1}, 4);
  EXPECT_THAT(verdict("share_epoch_grows"), HasSubstr("fell from 5 to 4"));
}

}  // namespace
}  // namespace tester
