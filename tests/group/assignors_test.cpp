// What both assignors promise, over random groups.
#include "reference_broker/group/consumer/assignors.hpp"

#include <gmock/gmock.h>

#include <random>

namespace broker {
namespace {

protocol::TopicId numbered_topic(std::size_t number) { return {{static_cast<std::uint8_t>(number + 1)}}; }

struct RandomAssignees {
  PartitionCounts topics;
  std::vector<Assignee> members;

  RandomAssignees(unsigned seed, bool all_alike) {
    std::mt19937 random(seed);
    for (std::size_t n = 1 + random() % 5; n > 0; --n) topics[numbered_topic(n)] = static_cast<int>(1 + random() % 12);
    members.resize(1 + random() % 7);
    for (Assignee& member : members) {
      for (const auto& [topic, count] : topics) {
        if (all_alike || random() % 2 == 0) member.topics.insert(topic);
      }
      // Left from an earlier assignment: perhaps of other topics, past the end, or somebody else's too.
      for (auto n = random() % 8; n > 0; --n) {
        member.partitions.insert({numbered_topic(random() % 7), static_cast<int>(random() % 14)});
      }
    }
  }

  void expect_one_subscriber_owns_each() const {
    std::vector<PartitionId> owned;
    PartitionIds wanted;
    for (const Assignee& member : members) {
      for (const PartitionId& partition : member.partitions) EXPECT_TRUE(member.topics.contains(partition.topic));
      owned.insert(owned.end(), member.partitions.begin(), member.partitions.end());
      for (const auto& topic : member.topics) {
        for (int index = 0; index < topics.at(topic); ++index) wanted.insert({topic, index});
      }
    }
    std::ranges::sort(owned);
    EXPECT_TRUE(std::ranges::equal(owned, wanted));
  }
};

TEST(UniformAssignor, IsDisjointCompleteAndBalanced) {
  for (unsigned seed = 0; seed < 500; ++seed) {
    SCOPED_TRACE(seed);
    RandomAssignees group(seed, seed % 3 == 0);
    assign_uniformly(group.members, group.topics);
    group.expect_one_subscriber_owns_each();
    for (const Assignee& giver : group.members) {
      for (const Assignee& taker : group.members) {
        if (giver.partitions.size() < taker.partitions.size() + 2) continue;
        for (const PartitionId& partition : giver.partitions) EXPECT_FALSE(taker.topics.contains(partition.topic));
      }
    }
  }
}

TEST(UniformAssignor, MovesOnlyWhatANewcomerTakesOrALeaverHad) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    RandomAssignees group(seed, true);
    assign_uniformly(group.members, group.topics);
    std::vector<Assignee> more = group.members;
    more.push_back({.topics = more.front().topics});
    assign_uniformly(more, group.topics);
    std::vector<Assignee> fewer(more.begin() + 1, more.end());
    assign_uniformly(fewer, group.topics);
    for (std::size_t i = 0; i < group.members.size(); ++i) {
      EXPECT_TRUE(std::ranges::includes(group.members[i].partitions, more[i].partitions));
      EXPECT_TRUE(std::ranges::includes(fewer[i].partitions, more[i + 1].partitions));
    }
  }
}

TEST(RangeAssignor, IsDisjointAndComplete) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    RandomAssignees group(seed, false);
    assign_ranges(group.members, group.topics);
    group.expect_one_subscriber_owns_each();
  }
}

TEST(RangeAssignor, GivesTheFirstMembersTheLongerRunsOfEveryTopic) {
  const auto x = numbered_topic(0);
  const auto y = numbered_topic(1);
  std::vector<Assignee> members(3, {.topics = {x, y}});
  assign_ranges(members, {{x, 4}, {y, 4}});
  EXPECT_EQ(members[0].partitions, (PartitionIds{{x, 0}, {x, 1}, {y, 0}, {y, 1}}));
  EXPECT_EQ(members[2].partitions, (PartitionIds{{x, 3}, {y, 3}}));
}

}  // namespace
}  // namespace broker
