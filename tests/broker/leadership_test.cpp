// A coordinator's state comes and goes with the leadership of its partitions.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "protocol/messages/partition_change_record.hpp"
#include "tests/broker/requests.hpp"

namespace broker {
namespace {

struct Leadership : testing::Test {
  static constexpr protocol::NodeId this_node = 1;
  static constexpr protocol::NodeId other_node = 2;

  void give(std::string_view topic, protocol::PartitionIndex index, protocol::NodeId leader) {
    const protocol::TopicId id = node.metadata.topics.find(topic)->id;
    const protocol::PartitionChangeRecord change{.partition_id = index, .topic_id = id, .leader = leader};
    ASSERT_FALSE(node.controller.commit(MetadataChange{}.add(change)));
  }

  std::vector<std::string> groups() const {
    std::vector<std::string> all;
    for (const auto& [id, group] : node.groups.all())
      all.push_back(fmt::format("{} {} {}", id, group->type(), group->state()));
    return all;
  }

  // A share group whose state lies in this partition of __share_group_state. Of three new records it accepts one.
  std::string start_share_group_in(protocol::PartitionIndex index) {
    std::string group = "workers";
    while (coordinator_partition(fmt::format("{}:{}:0", group, jobs.id.to_base64()), 2) != index) group += 'a';
    host.ask(jobs.share_join(group));
    host.ask(jobs.share_fetch(group, 0));
    const protocol::Offset first = host.replica("jobs").log_end_offset();
    for (int count = 0; count < 3; ++count) host.ask(jobs.produce());
    host.ask(jobs.share_fetch(group, 1));
    host.ask(jobs.accept(group, 2, first));
    return group;
  }

  std::optional<protocol::Offset> share_start(const std::string& group) {
    const ShareQueue* queue = node.share_queues.find(group, {jobs.id, 0});
    return queue == nullptr ? std::nullopt : std::optional(queue->state.window().start());
  }

  // To Java's hash "a" is 97. So groups a, c and e lie in partition 1, and b and d in partition 0.
  support::TestBroker host{
      Properties{{"offsets.topic.num.partitions", "2"}, {"share.coordinator.state.topic.num.partitions", "2"}}};
  Node& node = host.node();
  Requests jobs{host, "jobs"};
};

TEST_F(Leadership, GroupsAndOffsetsGoWithTheirOwnPartitionAndComeBackWithIt) {
  host.ask(jobs.commit("a", 7), commit_by_name);
  host.ask(jobs.commit("b", 8), commit_by_name);
  host.ask(jobs.consumer_join("c"));
  host.ask(jobs.consumer_join("d"));
  host.ask(jobs.share_join("e"));
  const std::vector<std::string> before = groups();
  const GroupOffsets of_a = node.offsets.of("a");
  ASSERT_EQ(before.size(), 5);
  ASSERT_EQ(of_a.size(), 1);

  give(offsets_topic, 1, other_node);
  EXPECT_THAT(groups(), testing::ElementsAre("b classic Empty", "d consumer Stable"));
  EXPECT_TRUE(node.offsets.of("a").empty());
  EXPECT_EQ(node.offsets.of("b").size(), 1);

  give(offsets_topic, 1, this_node);
  EXPECT_EQ(groups(), before);
  EXPECT_EQ(node.offsets.of("a"), of_a);
}

TEST_F(Leadership, AParkedJoinIsSentToTheNewCoordinator) {
  host.ask(jobs.commit("other", 7), commit_by_name);  // which creates the topic
  const auto moved = host.send(Requests::classic_join("a"), join_at_once);
  const auto stays = host.send(Requests::classic_join("b"), join_at_once);
  give(offsets_topic, 1, other_node);
  host.clock().run_ready();
  EXPECT_EQ(moved.response().error_code, protocol::ErrorCode::not_coordinator);
  EXPECT_FALSE(stays.answered());
  host.await(*stays.outcome);
  EXPECT_EQ(stays.response().error_code, protocol::ErrorCode::none);
}

TEST_F(Leadership, ShareStateGoesWithItsOwnPartitionAndComesBackWithIt) {
  const std::string moved = start_share_group_in(0);
  const std::string stays = start_share_group_in(1);
  give(share_state_topic, 0, other_node);
  EXPECT_EQ(share_start(moved), std::nullopt);
  EXPECT_EQ(share_start(stays), 4);
  give(share_state_topic, 0, this_node);
  EXPECT_EQ(share_start(moved), 1);
  EXPECT_EQ(share_start(stays), 4);
}

TEST_F(Leadership, OnePartitionComesBackWhileAnotherIsStillAway) {
  const std::string first = start_share_group_in(0);
  const std::string second = start_share_group_in(1);
  for (const int index : {0, 1}) give(share_state_topic, index, other_node);
  give(share_state_topic, 0, this_node);
  EXPECT_EQ(share_start(first), 1);
  EXPECT_EQ(share_start(second), std::nullopt);
  give(share_state_topic, 1, this_node);
  EXPECT_EQ(share_start(second), 4);
}

TEST_F(Leadership, AParkedFetchHearsThatItsPartitionHasAnotherLeader) {
  const auto waiting = host.send(jobs.fetch(60'000));
  give("jobs", 0, other_node);
  host.clock().run_ready();
  EXPECT_EQ(waiting.response().responses.at(0).partitions.at(0).error_code,
            protocol::ErrorCode::not_leader_or_follower);
}

}  // namespace
}  // namespace broker
