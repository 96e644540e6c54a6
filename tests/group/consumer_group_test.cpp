// Consumer groups, with time passed in, driven by members that behave as real clients do.
#include <gmock/gmock.h>

#include <random>

#include "reference_broker/config/settings.hpp"
#include "reference_broker/group/consumer/consumer_coordinator.hpp"
#include "reference_broker/group/consumer/topic_regex.hpp"
#include "reference_broker/group/offsets/offset_retention.hpp"
#include "reference_broker/group/stored_groups.hpp"
#include "tests/support/test_broker.hpp"

namespace broker {
namespace {

using protocol::ErrorCode;
using std::chrono::seconds;

// Sends every field each time, and reads a partition from when it is told to until it is told not to.
struct ModelConsumer {
  ConsumerGroup::Request request;
  PartitionIds reading;
};

class ConsumerGroups : public testing::Test {
 protected:
  void SetUp() override { start({}); }

  // Also a restart: all that carries over is what the log was given.
  void start(Properties settings) {
    registry.emplace();
    coordinator.emplace(*registry, metadata, Settings(std::move(settings)));
    coordinator->rules().log = &log;
    KeyedRecords live = stored();
    for (auto& [id, roster] : take_consumer_groups(live)) coordinator->restore(id, std::move(roster), now);
  }

  const Log& log_of(std::string_view group_id) {
    return store.replica(offsets_topic, log.partition_for(group_id)).log();
  }

  KeyedRecords stored() {
    KeyedRecords all;
    log.partition_for("g");  // which creates the topic
    for (const int index : {0, 1, 2, 3, 4})
      std::ranges::copy(log.partition(index).live_records(), std::back_inserter(all));
    return all;
  }

  protocol::TopicId grow(const std::string& name, int partitions) {
    if (topics.find(name) == nullptr) topics.add_topic(name, {{++topics_made}});
    const Topic& topic = *topics.find(name);
    for (int n = 0; n < partitions; ++n) topics.put_partition(topic.id, {static_cast<int>(topic.partitions.size())});
    coordinator->note_topics_changed();
    return topic.id;
  }

  static ModelConsumer consumer(const std::string& id, const std::string& regex) {
    return {{.group_id = "g", .member_id = id, .rebalance_timeout_ms = seconds{20}, .subscribed_topic_regex = regex}};
  }

  ErrorCode beat(ModelConsumer& member, bool reply_is_lost = false) {
    member.request.topic_partitions = listed_by_topic<ConsumerGroup::Request::TopicPartitions>(member.reading);
    const auto response = coordinator->heartbeat(member.request, {.now = now});
    if (reply_is_lost || response.error_code != ErrorCode::none) return response.error_code;
    member.request.member_epoch = response.member_epoch;
    member.reading = response.assignment ? partitions_listed_in(response.assignment->topic_partitions) : PartitionIds{};
    return ErrorCode::none;
  }

  void pass(Millis time) { coordinator->expire_members(now += time); }
  ConsumerGroup& group() { return *registry->find<ConsumerGroup>("g"); }

  support::TestBroker store{Properties{{"offsets.topic.num.partitions", "5"}}};  // only its log is used
  CoordinatorLog& log = store.node().offsets_log;
  MetadataImage metadata{.configs = Configs(store.node().settings)};
  Topics& topics = metadata.topics;
  std::uint8_t topics_made = 0;
  std::optional<GroupRegistry> registry;
  std::optional<ConsumerCoordinator> coordinator;
  Instant now;
};

TEST_F(ConsumerGroups, NoPartitionEverHasTwoReadersThroughLostRepliesAndRestarts) {
  std::mt19937 random(2);
  const std::vector<std::string> regexes = {"t.", "t[01]", "t[1-3]"};
  std::map<std::string, ModelConsumer> members;
  for (int step = 0; step < 3000; ++step) {
    const std::string id = std::to_string(random() % 5);
    const auto event = random() % 100;
    ModelConsumer& member = members.try_emplace(id, consumer(id, "t.")).first->second;
    if (event == 0) grow("t" + std::to_string(random() % 4), 1);
    if (event == 1) start({});
    if (event == 2) member.request.subscribed_topic_regex = regexes[random() % regexes.size()];
    if (event == 3) member.request.server_assignor = random() % 2 == 0 ? "range" : "uniform";
    const bool leaves = event > 95 && member.request.member_epoch > 0;
    if (leaves) member.request.member_epoch = leaving_epoch;
    const ErrorCode error = beat(member, event > 80);
    if (error != ErrorCode::none) {
      ASSERT_EQ(error, ErrorCode::fenced_member_epoch) << "step " << step;
      member.request.member_epoch = joining_epoch;
      member.reading.clear();
    }
    if (leaves) members.erase(id);

    PartitionIds read;
    for (const auto& [name, one] : members) {
      for (const PartitionId& partition : one.reading) ASSERT_TRUE(read.insert(partition).second) << "step " << step;
    }
  }

  ModelConsumer& reads_all = members.try_emplace("all", consumer("all", "t.")).first->second;
  ASSERT_EQ(beat(reads_all), ErrorCode::none);
  std::size_t read = 0;
  for (int round = 0; round < 4; ++round) {
    read = 0;
    for (auto& [id, member] : members) {
      ASSERT_EQ(beat(member), ErrorCode::none);
      read += member.reading.size();
    }
  }
  EXPECT_EQ(group().state(), "Stable");
  EXPECT_GT(read, 10);
  EXPECT_EQ(read, topics.partition_count());
}

TEST_F(ConsumerGroups, ARegexFollowsTopicsAsTheyComeAndGo) {
  ModelConsumer a = consumer("a", "log-.*");
  beat(a);
  const protocol::TopicId first = grow("log-1", 1);
  grow("a-log-2", 1);
  beat(a);
  EXPECT_EQ(a.reading, (PartitionIds{{first, 0}}));

  topics.remove_topic(first);
  const protocol::TopicId second = grow("log-1", 1);
  beat(a);
  EXPECT_TRUE(a.reading.empty());
  beat(a);
  EXPECT_EQ(a.reading, (PartitionIds{{second, 0}}));
}

TEST_F(ConsumerGroups, ARegexHasTheSyntaxAndTheLimitsOfRe2) {
  EXPECT_EQ(validate_regex(R"((?i)\pL+\z)"), std::nullopt);
  for (const char* refused : {R"((a)\1)", "(?=a)b", "(a{1000}){1000}", R"(\pL{1000}\pN{1000})"}) {
    ModelConsumer a = consumer("a", refused);
    EXPECT_EQ(beat(a), ErrorCode::invalid_regular_expression) << refused;
  }
  EXPECT_TRUE(registry->all().empty());
  grow(std::string(200, 'a'), 1);
  EXPECT_TRUE(topics_matching("(a*)*b", topics).empty());  // backtracking would never finish
}

TEST_F(ConsumerGroups, AHeartbeatThatChangesNothingWritesNothing) {
  grow("t", 2);
  ModelConsumer a = consumer("a", "t");
  beat(a);
  grow("unrelated", 1);
  start({});
  beat(a);
  pass(seconds{1});
  BatchWalk walk = log_of("g").walk_from(0);
  EXPECT_TRUE(walk.next());
  EXPECT_FALSE(walk.next());
}

TEST_F(ConsumerGroups, AMemberThatStepsOutKeepsItsPartitionsForOneSession) {
  grow("t", 2);
  ModelConsumer a = consumer("a", "t");
  ModelConsumer b = consumer("b", "t");
  a.request.instance_id = "host";
  for (ModelConsumer* member : {&a, &b, &a}) beat(*member);
  a.request.member_epoch = stepping_out_epoch;
  beat(a);
  pass(Millis{44'999});
  beat(b);
  EXPECT_EQ(b.reading.size(), 1);
  pass(Millis{1});
  EXPECT_EQ(group().state(), "Assigning");
  beat(b);
  EXPECT_EQ(b.reading.size(), 2);
}

TEST_F(ConsumerGroups, AStaticMemberMayJoinAgainOnlyOnceItHasSteppedOut) {
  ModelConsumer a = consumer("a", "t");
  a.request.instance_id = "host";
  beat(a, /*reply_is_lost=*/true);
  EXPECT_EQ(beat(a), ErrorCode::unreleased_instance_id);
  a.request.member_epoch = stepping_out_epoch;
  beat(a);
  a.request.member_epoch = joining_epoch;
  EXPECT_EQ(beat(a), ErrorCode::none);
}

TEST_F(ConsumerGroups, AGroupThatCannotBeStoredDelaysNoOthersExpiryAndIsStoredLater) {
  ModelConsumer a = consumer("a", "t");
  ModelConsumer b = consumer("b", "t");
  a.request.group_id = "earlier";
  beat(a);
  beat(b);
  const std::string place = log_of("earlier").directory();
  ASSERT_NE(place, log_of("g").directory());
  const protocol::Offset end = log_of("earlier").end_offset();
  std::filesystem::rename(place, place + ".away");
  store.node().logs.files.guard.note_arrival();  // the log looks for its file again after a request
  pass(seconds{45});
  EXPECT_FALSE(group().has_members());
  ASSERT_EQ(log_of("earlier").end_offset(), end);
  std::filesystem::rename(place + ".away", place);
  pass(seconds{1});
  start({});
  EXPECT_FALSE(registry->find("earlier")->has_members());
}

TEST_F(ConsumerGroups, ALargeGroupFillsAndEmptiesWithFewAssignmentsAndEndsBalanced) {
  constexpr std::size_t count = 3 * AssignmentPace::small_group_members;
  grow("t", count);
  coordinator->rules().log = nullptr;
  std::vector<ModelConsumer> members;
  std::size_t members_assigned = 0;  // while the group is large
  const auto counted_beat = [&](ModelConsumer& member) {
    const std::int32_t before = members.size() > 1 ? group().roster().assignment_epoch : 0;
    ASSERT_EQ(beat(member), ErrorCode::none);
    const bool is_large = group().roster().members.size() > AssignmentPace::small_group_members;
    if (is_large && group().roster().assignment_epoch != before) members_assigned += group().roster().members.size();
  };
  const auto expect_each_to_read = [&](std::size_t partitions) {
    for (int round = 0; round < 4; ++round) std::ranges::for_each(members, counted_beat);
    EXPECT_EQ(group().state(), "Stable");
    for (const ModelConsumer& member : members) ASSERT_EQ(member.reading.size(), partitions);
  };

  while (members.size() < count) counted_beat(members.emplace_back(consumer(std::to_string(members.size()), "t")));
  expect_each_to_read(1);
  for (; members.size() > count / 2; members.pop_back()) {
    members.back().request.member_epoch = leaving_epoch;
    counted_beat(members.back());
    counted_beat(members.front());
  }
  expect_each_to_read(2);
  EXPECT_LT(members_assigned, 20 * count);
}

TEST_F(ConsumerGroups, AFullGroupRefusesOnlyNewcomers) {
  start({{"group.consumer.max.size", "1"}});
  ModelConsumer a = consumer("a", "t");
  ModelConsumer b = consumer("b", "t");
  EXPECT_EQ(beat(a, true), ErrorCode::none);
  EXPECT_EQ(beat(b), ErrorCode::group_max_size_reached);
  EXPECT_EQ(beat(a), ErrorCode::none);
}

TEST_F(ConsumerGroups, ADeletedGroupLeavesNoRecord) {
  grow("t", 2);
  ModelConsumer a = consumer("a", "t");
  beat(a);
  EXPECT_EQ(stored().size(), 6);
  pass(seconds{45});
  OffsetStore offsets;
  EXPECT_EQ(delete_group(*registry, offsets, "g"), ErrorCode::none);
  EXPECT_TRUE(stored().empty());
}

// The last four bytes are Kafka's own: one tagged field, tag 0, one byte, null.
TEST_F(ConsumerGroups, AMembersRecordSaysThatItIsNotAClassicMember) {
  ModelConsumer a = consumer("a", "t");
  beat(a);
  const KeyedRecords records = stored();
  const auto member = std::ranges::find(records, protocol::from_hex("0005 0001 67 0001 61").value(), &KeyedRecord::key);
  ASSERT_NE(member, records.end());
  EXPECT_THAT(protocol::to_hex(member->value.value()), testing::EndsWith("01000100"));
}

TEST_F(ConsumerGroups, AnUnknownAssignorInTheSettingsIsRefused) {
  const auto start_wrongly = [&] { start({{"group.consumer.assignors", "uniform,sticky"}}); };
  EXPECT_THAT(start_wrongly,
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("group.consumer.assignors")));
}

}  // namespace
}  // namespace broker
