// What must last across a kill, on small histories that keep it and break it.
#include <gmock/gmock.h>

#include "tester/storm/admin_clients.hpp"
#include "tester/storm/group_clients.hpp"
#include "tester/storm/promises/durability.hpp"
#include "tests/storm/written_history.hpp"

namespace tester::storms {
namespace {

class DurabilityPromises : public testing::Test, protected WrittenHistory {
 protected:
  static constexpr const char* first_id = "01020304-0506-4708-890a-0b0c0d0e0f10";
  static constexpr const char* second_id = "0a020304-0506-4708-890a-0b0c0d0e0f10";

  static Json one(const char* list, const Json& entry) { return {{list, Json::array({entry})}}; }

  // Each is answered before the next is sent.
  Operation& ask(const Move& move, const Json& reply = Json::object()) {
    const auto sent = static_cast<double>(2 * history.operations.size());
    return exchange(sent, sent + 1, move, reply);
  }

  static void lose_reply(Operation& operation) {
    operation.reply = nullptr;
    operation.answered = never;
  }

  Operation& create(const char* id) {
    return ask(create_topic(topic, 1, {{"retention.bytes", "7"}}), one("Topics", {{"TopicId", id}}));
  }

  void show_topic(const char* id, std::size_t partitions, int error = 0) {
    const Json entry{{"TopicId", id}, {"ErrorCode", error}, {"Partitions", std::vector(partitions, Json::object())}};
    ask(describe_topic(topic), one("Topics", entry));
  }

  void show_retention(const char* value) {
    const Json config{{"Name", "retention.bytes"}, {"Value", value}, {"ConfigSource", 1}};
    ask(describe_configs(orders), one("Results", one("Configs", config)));
  }

  Operation& commit(int offset, int error = 0) {
    return ask({storm_commit, commit_body({.group = "readers"}, partition, offset)},
               one("Topics", one("Partitions", {{"ErrorCode", error}})));
  }

  void show_offset(int offset) {
    Json entry = one("Partitions", {{"CommittedOffset", offset}, {"Metadata", std::to_string(offset)}});
    entry["Name"] = topic;
    ask({storm_offset_fetch, offset_fetch_body("readers", {partition})}, one("Topics", entry));
  }

  std::string changes() const { return proof_by(check_changes_last); }

  const ConfigResource orders{ResourceType::topic, topic};
  const TopicPartition partition{topic, 0};
};

TEST_F(DurabilityPromises, ACreatedTopicLasts) {
  create(first_id);
  show_topic(first_id, 1);
  show_topic(first_id, 0, 5);
  EXPECT_EQ(changes(), "kept");
  show_topic(first_id, 0, 3);
  EXPECT_EQ(changes(), "#1 #4");
}

TEST_F(DurabilityPromises, ADeletedTopicDoesNotComeBackInPlaceOfANewOne) {
  create(first_id);
  ask(delete_topic(topic));
  create(second_id);
  show_topic(first_id, 1);
  EXPECT_EQ(changes(), "#3 #4");
}

TEST_F(DurabilityPromises, ACreationWithoutAReplyMayGiveAnyIdButThenKeepsIt) {
  lose_reply(create(first_id));
  show_topic(first_id, 0, 3);
  show_topic(second_id, 1);
  EXPECT_EQ(changes(), "kept");
  show_topic(first_id, 1);
  EXPECT_EQ(changes(), "#3 #4");
}

TEST_F(DurabilityPromises, GrowthLasts) {
  create(first_id);
  ask(grow_topic(topic, 2));
  show_topic(first_id, 1);
  EXPECT_EQ(changes(), "#2 #3");
}

TEST_F(DurabilityPromises, ARemovedConfigStaysRemoved) {
  create(first_id);
  show_retention("7");
  ask(edit_configs(orders, {{"retention.bytes", "", ConfigOperation::remove}}));
  EXPECT_EQ(changes(), "kept");
  show_retention("7");
  EXPECT_EQ(changes(), "#3 #4");
}

TEST_F(DurabilityPromises, ACommitInDoubtMayCountOrNotUntilItIsShown) {
  commit(5);
  commit(4, 16);
  lose_reply(commit(3));
  show_offset(5);
  show_offset(4);
  show_offset(3);
  EXPECT_EQ(changes(), "kept");
  show_offset(5);
  EXPECT_EQ(changes(), "#6 #7");
}

TEST_F(DurabilityPromises, ADeletedOffsetStaysDeleted) {
  commit(5);
  ask({storm_offset_delete, offset_delete_body("readers", partition)});
  show_offset(-1);
  commit(6);
  ask({storm_delete_groups, delete_group_body("readers")});
  EXPECT_EQ(changes(), "kept");
  show_offset(6);
  EXPECT_EQ(changes(), "#5 #6");
}

TEST_F(DurabilityPromises, AProducerMayBeToldToTryAgainButNotThatItSkippedABatch) {
  Dice dice(1, "test");
  Operation& retry = produce(1, 0, unique_batch(dice, 1));
  answer(retry, 1, -1, 6);
  EXPECT_FALSE(check_sequence_goes_on(retry));
  answer(retry, 1, -1, 45);
  EXPECT_TRUE(check_sequence_goes_on(retry));
}

}  // namespace
}  // namespace tester::storms
