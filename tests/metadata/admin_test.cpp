// What no recording of Kafka can show: this broker's own limits, its start-up errors, and state across restarts.
#include <gmock/gmock.h>

#include <random>

#include "protocol/messages/create_partitions.hpp"
#include "protocol/messages/create_topics.hpp"
#include "protocol/messages/delete_records.hpp"
#include "protocol/messages/delete_topics.hpp"
#include "protocol/messages/describe_configs.hpp"
#include "protocol/messages/incremental_alter_configs.hpp"
#include "reference_broker/controller/config_edits.hpp"
#include "reference_broker/log/log.hpp"
#include "reference_broker/metadata/config/iso_duration.hpp"
#include "reference_broker/metadata/log/metadata_file.hpp"
#include "tests/support/test_broker.hpp"

namespace broker {
namespace {

class Admin : public testing::Test {
 protected:
  using Code = protocol::ErrorCode;

  void SetUp() override { restart(); }

  void restart(Properties settings = {}) {
    settings["log.dirs"] = scratch.path();
    node.emplace(settings, "find-coordinator");
  }

  void expect_no_start(const Properties& settings, const std::string& cause) {
    EXPECT_THAT([&] { restart(settings); }, testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(cause)));
  }

  Code create(const NewTopic& topic) { return node->node().controller.create_topic(topic).code; }

  Code remove(const std::string& name) {
    return node->ask(protocol::DeleteTopicsRequest{.topic_names = {name}}, 5).responses.at(0).error_code;
  }

  Code grow(const std::string& name, std::int32_t count) {
    return node->ask(protocol::CreatePartitionsRequest{.topics = {{name, count, std::nullopt}}})
        .results.at(0)
        .error_code;
  }

  Code set(ConfigResource kind, const std::string& name, const std::string& key, const std::string& value) {
    return alter_configs(node->node().metadata, node->node().controller,
                         {kind, name, {{key, ConfigOperation::set, value}}})
        .code;
  }

  std::string state() {
    std::string text = node->node().identity.cluster_id;
    for (const auto& [name, topic] : node->node().metadata.topics.by_name()) {
      text += " " + name + ":" + topic.id.to_base64() + ":" + std::to_string(topic.partitions.size()) + ":" +
              std::to_string(node->replica(name, topic.partitions.back().index).log().config().retention_bytes);
    }
    return text;
  }

  support::ScratchDirectory scratch;
  std::optional<support::TestBroker> node;
};

TEST_F(Admin, AnEmptyDirectoryGetsTheFeaturesThatKafkaNeeds) {
  restart();
  using testing::Pair;
  EXPECT_THAT(node->node().metadata.features,
              testing::ElementsAre(Pair("group.version", 1), Pair("metadata.version", 20), Pair("share.version", 1)));
}

TEST_F(Admin, ARestartRebuildsWhatRandomChangesMade) {
  std::mt19937 random(4711);
  for (int step = 1; step <= 120; ++step) {
    const std::string name = "t" + std::to_string(random() % 4);
    switch (random() % 4) {
      case 0: create({.name = name}); break;
      case 1: remove(name); break;
      case 2: grow(name, static_cast<std::int32_t>(random() % 5)); break;
      default: set(ConfigResource::topic, name, "retention.bytes", std::to_string(step));
    }
    if (step % 10 != 0) continue;
    const std::string before = state();
    restart();
    ASSERT_EQ(state(), before) << "after step " << step;
  }
}

TEST_F(Admin, ARestartDoesNotActOnADeletionAgain) {
  create({.name = "t"});
  remove("t");
  create({.name = "t"});
  tester::write_file(scratch / "t-0/mark", "");
  restart();
  EXPECT_TRUE(std::filesystem::exists(scratch / "t-0/mark"));
}

TEST_F(Admin, RefusesAnotherNodesDirectory) { expect_no_start({{"node.id", "2"}}, "this broker's node.id is 2"); }

TEST_F(Admin, RefusesABadDefault) { expect_no_start({{"log.segment.bytes", "big"}}, "log.segment.bytes"); }

TEST_F(Admin, TheFinestUnitOfADefaultWins) {
  const auto retention = [&] {
    return node->node().metadata.configs.number(ConfigResource::topic, "any", "retention.ms");
  };
  restart({{"log.retention.hours", "2"}});
  EXPECT_EQ(retention(), 7'200'000);
  restart({{"log.retention.hours", "2"}, {"log.retention.minutes", "-5"}});
  EXPECT_EQ(retention(), -1);
}

TEST_F(Admin, AChangedConfigReachesTheOpenLog) {
  create({.name = "t"});
  EXPECT_EQ(set(ConfigResource::topic, "t", "message.timestamp.type", " LogAppendTime "), Code::none);
  EXPECT_TRUE(node->replica("t").log().config().log_append_time);
}

TEST_F(Admin, RefusesPastItsLimits) {
  create({.name = "t"});
  EXPECT_EQ(create({.name = "vast", .partitions = std::numeric_limits<std::int32_t>::max()}), Code::policy_violation);
  EXPECT_EQ(grow("t", std::numeric_limits<std::int32_t>::max()), Code::policy_violation);
  EXPECT_EQ(set(ConfigResource::topic, "t", "retention.ms", std::string(40'000, '0')), Code::invalid_config);
  EXPECT_EQ(set(ConfigResource::group, std::string(40'000, 'g'), "share.auto.offset.reset", "latest"),
            Code::invalid_request);
  EXPECT_EQ(node->node().metadata.topics.partition_count(), 1U);
}

// As Kafka 4.4 answers.
TEST_F(Admin, ANewTopicWithTwoFaultsGetsTheErrorOfTheFirst) {
  using Wish = protocol::CreateTopicsRequest::CreatableTopic;
  const auto first_error = [&](std::vector<Wish> wishes) {
    return node->ask(protocol::CreateTopicsRequest{.topics = std::move(wishes)}).topics.at(0).error_code;
  };
  create({.name = "taken"});
  EXPECT_EQ(first_error({{"taken", 1, 1, {}, {{"retention.ms", std::nullopt}}}}), Code::topic_already_exists);
  EXPECT_EQ(first_error({{"new", 0, 0}}), Code::invalid_replication_factor);
  EXPECT_EQ(first_error({{"new", 0, 2}}), Code::invalid_partitions);
  EXPECT_EQ(first_error({{"twice", 1, 1}, {"twice", 1, 1}, {"vast", 10'001, 1}}), Code::policy_violation);
  EXPECT_EQ(first_error({{"small", 1, 1}, {"twice", 6'000, 1}, {"twice", 6'000, 1}}), Code::none);
}

TEST_F(Admin, NamesCollideOnlyWithTopicsFromBeforeTheRequest) {
  const auto response = node->ask(protocol::CreateTopicsRequest{.topics = {{"a.b.c", 1, 1}, {"a_b_c", 1, 1}}});
  EXPECT_EQ(response.topics.at(1).error_code, Code::none);
  restart();
  EXPECT_EQ(node->node().metadata.topics.partition_count(), 2U);
  EXPECT_EQ(create({.name = "a.b_c"}), Code::invalid_topic_exception);
}

TEST_F(Admin, AResourceThatIsAlteredTwiceIsRefusedAtEachMention) {
  create({.name = "a"});
  protocol::IncrementalAlterConfigsRequest request;
  request.resources.resize(2, {static_cast<std::int8_t>(ConfigResource::topic), "a"});
  const auto response = node->ask(request);
  ASSERT_EQ(response.responses.size(), 2U);
  for (const auto& result : response.responses) EXPECT_EQ(result.error_code, Code::invalid_request);
}

TEST_F(Admin, ARequestThatAddsTooManyPartitionsInAllAddsNone) {
  create({.name = "a"});
  create({.name = "b"});
  const protocol::CreatePartitionsRequest request{.topics = {{"a", 2, std::nullopt}, {"b", 10'001, std::nullopt}}};
  EXPECT_EQ(node->ask(request).results.at(0).error_code, Code::policy_violation);
  EXPECT_EQ(node->node().metadata.topics.partition_count(), 2U);
}

TEST_F(Admin, AGroupsConfigWithNoBrokersSettingIsItsOwnSynonym) {
  const auto response = node->ask(protocol::DescribeConfigsRequest{
      .resources = {{32, "readers", std::vector<std::string>{"share.auto.offset.reset"}}}, .include_synonyms = true});
  EXPECT_THAT(response.results.at(0).configs.at(0).synonyms,
              testing::ElementsAre(testing::FieldsAre("share.auto.offset.reset", "latest", 5)));
}

TEST(DeleteRecords, IsRefusedOnlyWhereATopicIsCompactedAndNotDeleted) {
  support::TestBroker node;
  const auto error_under = [&](const std::string& name, const std::string& policy) {
    EXPECT_FALSE(node.node().controller.create_topic({.name = name, .configs = {{"cleanup.policy", policy}}}));
    return node.ask(protocol::DeleteRecordsRequest{.topics = {{name, {{0, 0}}}}})
        .topics.at(0)
        .partitions.at(0)
        .error_code;
  };
  EXPECT_EQ(error_under("compacted", "compact"), protocol::ErrorCode::policy_violation);
  EXPECT_EQ(error_under("both", "compact,delete"), protocol::ErrorCode::none);
  EXPECT_EQ(error_under("neither", ""), protocol::ErrorCode::none);
}

TEST_F(Admin, RefusesToAlterTooManyResourcesAtOnce) {
  protocol::IncrementalAlterConfigsRequest request;
  for (int group = 0; group < 10'000; ++group) request.resources.push_back({32, std::to_string(group)});
  EXPECT_EQ(node->ask(request).responses.at(0).error_code, Code::none);
  request.resources.push_back({32, "one-more"});
  EXPECT_EQ(node->ask(request).responses.at(0).error_code, Code::policy_violation);
}

TEST_F(Admin, LeavesInternalTopicsToTheirCoordinators) {
  const std::string name(offsets_topic);
  create({.name = name});
  EXPECT_EQ(grow(name, 2), Code::policy_violation);
  EXPECT_EQ(remove(name), Code::policy_violation);
}

TEST_F(Admin, DeletesTheLongestName) {
  const std::string name(249, 'n');
  ASSERT_EQ(create({.name = name}), Code::none);
  EXPECT_EQ(remove(name), Code::none);
  EXPECT_FALSE(std::filesystem::exists(scratch.path() / (name + "-0")));
}

TEST_F(Admin, DeletesNothingIfThatIsDisabled) {
  restart({{"delete.topic.enable", "false"}});
  create({.name = "t"});
  EXPECT_EQ(remove("t"), Code::topic_deletion_disabled);
  EXPECT_NE(node->node().metadata.topics.find("t"), nullptr);
}

TEST_F(Admin, AChangeThatCannotBeStoredIsNotApplied) {
  const auto segment = metadata_dir_in(scratch.path()) / "00000000000000000000.log";
  std::filesystem::remove(segment);
  std::filesystem::create_directory(segment);
  EXPECT_EQ(create({.name = "t"}), Code::kafka_storage_error);
  EXPECT_EQ(node->node().metadata.topics.find("t"), nullptr);
}

TEST_F(Admin, HidesSettingsThatMayBeSecret) {
  restart({{"ssl.key.password", "example"}, {"num.partitions", "3"}});
  const std::vector<std::string> keys{"num.partitions", "ssl.key.password"};
  const auto configs = node->ask(protocol::DescribeConfigsRequest{.resources = {{4, "1", keys}}}).results.at(0).configs;
  ASSERT_EQ(configs.size(), 2U);
  EXPECT_EQ(configs[0].value, "3");
  EXPECT_EQ(configs[1].value, std::nullopt);
}

TEST(IsoDuration, ReadsWhatJavaReads) {
  EXPECT_EQ(parse_iso_duration("P2DT3H4M5.5S"), Millis{((51 * 60 + 4) * 60 + 5) * 1000 + 500});
  EXPECT_EQ(parse_iso_duration("pt90m"), Millis{5'400'000});
  for (const char* bad : {"", "P", "PT", "P1DT", "P1H", "PT1S1M", "PT1.5M", "PT-1S", "1D", "P99999999999D"}) {
    EXPECT_EQ(parse_iso_duration(bad), std::nullopt) << bad;
  }
}

}  // namespace
}  // namespace broker
