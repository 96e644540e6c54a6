// The promises of administrators, each on a small history that keeps it and on one that breaks it.
#include <gmock/gmock.h>

#include "tester/storm/admin_clients.hpp"
#include "tester/storm/promises/admin.hpp"
#include "tests/storm/written_history.hpp"

namespace tester::storms {
namespace {

class AdminPromises : public testing::Test, protected WrittenHistory {
 protected:
  static constexpr const char* old_id = "0a020304-0506-4708-890a-0b0c0d0e0f10";
  static constexpr const char* new_id = "01020304-0506-4708-890a-0b0c0d0e0f10";  // the one that `fetch` asks for

  static Json one(const char* list, const Json& entry) { return {{list, Json::array({entry})}}; }

  void create(double sent, double answered, const char* id, int error = 0, const char* name = topic) {
    exchange(sent, answered, create_topic(name, 1, {}), one("Topics", {{"TopicId", id}, {"ErrorCode", error}}));
  }

  void remove(double sent, double answered, const char* id, int error = 0) {
    exchange(sent, answered, delete_topic(topic), one("Responses", {{"TopicId", id}, {"ErrorCode", error}}));
  }

  void grow(double sent, double answered, int count, int error = 0) {
    exchange(sent, answered, grow_topic(topic, count), one("Results", {{"ErrorCode", error}}));
  }

  void audit(double sent, const char* id, std::size_t partitions, const char* name = topic) {
    const Json entry{{"Name", name}, {"TopicId", id}, {"Partitions", std::vector(partitions, Json::object())}};
    exchange(sent, sent + 1, describe_topic(name), one("Topics", entry)).client = auditor_name;
  }

  void edit(double sent, double answered, const std::vector<ConfigEdit>& edits) {
    exchange(sent, answered, edit_configs(orders, edits), one("Responses", Json::object()));
  }

  Operation& show(double sent, const std::vector<ConfigEdit>& values) {
    Json configs = Json::array();
    for (const ConfigEdit& each : values)
      configs.push_back({{"Name", each.key}, {"Value", each.value}, {"ConfigSource", 1}});
    return exchange(sent, sent + 1, describe_configs(orders), one("Results", {{"Configs", configs}}));
  }

  std::string order() const { return proof_by(check_admin_order); }

  const ConfigResource orders{ResourceType::topic, topic};
  Dice dice{1, "test"};
  const Bytes batch = unique_batch(dice, 1);
};

TEST_F(AdminPromises, OneCreatorWinsAndAllSeeItsId) {
  create(1, 4, old_id, 36);
  create(2, 5, new_id);
  audit(6, new_id, 1);
  EXPECT_EQ(order(), "kept");
  audit(8, old_id, 1);
  EXPECT_EQ(order(), "#2 #4");
}

TEST_F(AdminPromises, NamesThatCollideHaveOneWinner) {
  create(1, 4, old_id, 0, "a.b");
  create(2, 5, new_id, 17, "a_b");
  EXPECT_EQ(order(), "kept");
  create(3, 6, new_id, 0, "a_b");
  EXPECT_EQ(order(), "#1 #3");
  EXPECT_EQ(check_admin_order(history).value().how,
            "for the topic \"a.b\", #3 succeeded, which fits no order of the requests that changed it (lately #1)");
}

TEST_F(AdminPromises, ACreationOnDemandMayComeLateButNotTwice) {
  exchange(1, 2, describe_topic(topic, true), one("Topics", {{"ErrorCode", 3}}));
  create(3, 4, new_id, 36);
  audit(5, old_id, 2);
  EXPECT_EQ(order(), "kept");
  audit(7, new_id, 2);
  EXPECT_EQ(order(), "#1 #4");
}

TEST_F(AdminPromises, TwoDeletersWinOnlyWithACreationBetweenThem) {
  create(1, 2, old_id);
  remove(3, 9, new_id);
  remove(4, 9.5, old_id);
  EXPECT_EQ(order(), "#1 #2 #3");
  create(5, 10, new_id);
  EXPECT_EQ(order(), "kept");
}

TEST_F(AdminPromises, NothingIsJudgedAfterARequestWithoutAReply) {
  create(1, 2, old_id);
  remove(3, 4, old_id);
  history.operations.back().answered = never;
  create(5, 6, new_id);
  EXPECT_EQ(order(), "kept");
}

TEST_F(AdminPromises, ACountIsReachedOnce) {
  create(1, 2, old_id);
  grow(3, 6, 3);
  grow(4, 7, 2);
  EXPECT_EQ(order(), "kept");
  grow(5, 8, 3);
  EXPECT_EQ(order(), "#1 #2 #3 #4");
}

TEST_F(AdminPromises, OnlyTheAuditorMustSeeTheLatestEdits) {
  create(1, 2, old_id);
  edit(3, 5, {{"cleanup.policy", "compact", ConfigOperation::append}});
  edit(4, 6, {{"cleanup.policy", "delete", ConfigOperation::subtract}});
  Operation& read = show(7, {{"cleanup.policy", "compact,delete"}});
  show(9, {{"cleanup.policy", "compact"}}).client = auditor_name;
  EXPECT_EQ(order(), "kept");
  read.client = auditor_name;
  EXPECT_EQ(order(), "#1 #2 #3 #4");
}

TEST_F(AdminPromises, NoReadShowsAMixtureOfTwoEdits) {
  create(1, 2, old_id);
  edit(3, 8, {{"retention.bytes", "1"}, {"segment.ms", "1"}});
  edit(4, 9, {{"retention.bytes", "2"}, {"segment.ms", "2"}});
  show(5, {{"retention.bytes", "2"}, {"segment.ms", "2"}});
  EXPECT_EQ(order(), "kept");
  show(6, {{"retention.bytes", "2"}, {"segment.ms", "1"}});
  EXPECT_EQ(order(), "#1 #2 #3 #5");
}

TEST_F(AdminPromises, ABatchMayLandInANewTopicOnlyIfItRacedWithItsCreation) {
  Operation& append = produce(1, 1, batch);
  create(2, 5, new_id);
  answer(fetch(2, 6, 0), 7, FetchAnswer{1, {stored_at(0, batch)}});
  answer(append, 4, 0);
  EXPECT_EQ(proof_by(check_topic_records), "kept");
  answer(append, 1.5, 0);
  EXPECT_EQ(proof_by(check_topic_records), "#1 #2 #3");
}

TEST_F(AdminPromises, ARecordStaysAsLongAsItsTopic) {
  audit(1, old_id, 1);
  answer(produce(1, 3, batch), 4, 0);
  audit(5, new_id, 1);
  const auto read_nothing = [&](double sent) {
    Operation& read = fetch(2, sent, 0);
    read.client = auditor_name;
    answer(read, sent + 1, FetchAnswer{});
  };
  read_nothing(7);
  answer(produce(1, 9, unique_batch(dice, 1)), 10, 0);
  EXPECT_EQ(proof_by(check_topic_records), "kept");
  read_nothing(11);
  EXPECT_EQ(proof_by(check_topic_records), "#5 #6");
}

}  // namespace
}  // namespace tester::storms
