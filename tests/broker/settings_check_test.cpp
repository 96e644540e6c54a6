// Each of Kafka's settings is honoured, refused or harmless, as kafka-settings.yml says.
#include "reference_broker/config/settings_check.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <regex>

#include "reference_broker/net/socket_server.hpp"
#include "tester/course/yaml.hpp"
#include "tests/support/shell.hpp"
#include "tests/support/test_broker.hpp"

namespace broker {
namespace {

class CheckedSettings : public testing::Test {
 protected:
  // All that the program does before it starts. Empty if the settings are accepted.
  std::string refusal_of(Properties values) const {
    values.try_emplace("log.dir", data.string());
    try {
      const Settings settings(values);
      check_settings(settings);
      configured_listeners(settings);
      support::ManualScheduler clock;
      const Node node(settings, Random({1}), clock);
      [[maybe_unused]] const NetworkLimits limits(settings, 1024);
      return "";
    } catch (const std::runtime_error& error) {
      EXPECT_FALSE(std::filesystem::exists(data)) << error.what();
      return error.what();
    }
  }

  void expect_refused(const std::string& key, const std::string& value) const {
    EXPECT_THAT(refusal_of({{key, value}}),
                testing::StartsWith(fmt::format("the setting {} is \"{}\", but", key, value)));
  }

  static tester::Json classified(const char* name) {
    const auto file = support::checkout() / "tests/broker/kafka-settings.yml";
    return tester::parse_yaml(tester::read_file(file), file.string()).at(name);
  }

  // So that a broker that accepts its settings ends too.
  std::string taken_listeners() const {
    return "listeners=PLAINTEXT://" + endpoint_of(taken.local_endpoint()).to_string();
  }

  boost::asio::io_context io;
  const Tcp::acceptor taken = open_acceptor(io, {"127.0.0.1", 0});
  const support::ScratchDirectory scratch;
  const std::filesystem::path data = scratch / "data";
};

TEST_F(CheckedSettings, ASenselessValueOfOneThatIsReadIsRefusedBeforeTheDiskIsTouched) {
  for (const tester::Json& key : classified("read")) expect_refused(key, "no,sense");
}

TEST_F(CheckedSettings, AFixedOneIsAcceptedOnlyWithAValueThatDescribesThisBroker) {
  const tester::Json fixed = classified("fixed");
  for (const auto& setting : fixed.items()) expect_refused(setting.key(), setting.value()[1]);
  for (const auto& setting : fixed.items()) EXPECT_EQ(refusal_of({{setting.key(), setting.value()[0]}}), "");
}

TEST_F(CheckedSettings, BothRolesAreNeededAndTheOneVoterIsThisNode) {
  expect_refused("process.roles", "broker");
  expect_refused("group.coordinator.rebalance.protocols", "consumer,streams");
  expect_refused("controller.quorum.voters", "11@localhost:9093");
  EXPECT_EQ(refusal_of({{"node.id", "0"}, {"controller.quorum.voters", "0@localhost:9093"}}), "");
}

TEST_F(CheckedSettings, AListenersOwnFormIsJudgedToo) {
  expect_refused("listener.name.plaintext.max.connections", "5");
  expect_refused("listener.name.plaintext.principal.builder.class", "com.example.Builder");
  EXPECT_EQ(refusal_of({{"listener.name.plaintext.num.network.threads", "2"}}), "");
}

TEST_F(CheckedSettings, TheMetadataLogMayBeNamedAnyWayThatLeadsToTheLogDirectory) {
  std::filesystem::create_directory_symlink(scratch.path(), scratch / "link");
  expect_refused("metadata.log.dir", (data / "metadata").string());
  for (const auto& same : {data / "", data / ".", scratch / "link/data", std::filesystem::relative(data)})
    EXPECT_EQ(refusal_of({{"metadata.log.dir", same.string()}}), "");
}

TEST_F(CheckedSettings, AMisspeltKeyOfOursIsRefusedAndAStrangersIgnored) {
  EXPECT_EQ(refusal_of({{"brokerlab.log.levl", "debug"}}),
            "there is no setting \"brokerlab.log.levl\". Did you mean brokerlab.log.level?");
  EXPECT_THAT(refusal_of({{"Brokerlab.network.spin.us", "0"}}), testing::EndsWith("mean brokerlab.network.spin.us?"));
  EXPECT_EQ(refusal_of({{"confluent.balancer.enable", "true"}, {"zookeeper.connect", "zookeeper:2181"}}), "");
}

TEST_F(CheckedSettings, EveryKeyOfOursThatTheSourceNamesIsKnownAndRead) {
  const std::regex own_key(R"("(brokerlab\.[a-z.]*[a-z])\")");
  std::set<std::string> keys;
  for (const char* folder : {"reference_broker", "stages"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(support::checkout() / folder)) {
      if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
      const std::string source = tester::read_file(entry.path());
      for (std::sregex_iterator found(source.begin(), source.end(), own_key), end; found != end; ++found)
        keys.insert(found->str(1));
    }
  }
  for (const std::string key : {"brokerlab.log.level", "brokerlab.network.spin.us"}) {  // which only the program reads
    ASSERT_EQ(keys.erase(key), 1);
    const auto finished = support::run({support::program("brokerlab-broker"), "--override", key + "=no,sense",
                                        "--override", "log.dirs=" + data.string(), "--override", taken_listeners()});
    EXPECT_THAT(finished.output, testing::HasSubstr(fmt::format("the setting {} is \"no,sense\", but", key)));
    EXPECT_FALSE(std::filesystem::exists(data));
  }
  for (const std::string& key : keys) expect_refused(key, "no,sense");
}

TEST_F(CheckedSettings, TheUsualSettingsOfOneNodeInAContainerAreAccepted) {
  EXPECT_EQ(refusal_of(parse_properties(R"(
node.id=1
process.roles=broker,controller
listeners=PLAINTEXT://kafka:29092,CONTROLLER://kafka:29093,PLAINTEXT_HOST://0.0.0.0:9092
advertised.listeners=PLAINTEXT://kafka:29092,PLAINTEXT_HOST://localhost:9092
listener.security.protocol.map=CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT,PLAINTEXT_HOST:PLAINTEXT
controller.listener.names=CONTROLLER
inter.broker.listener.name=PLAINTEXT
controller.quorum.voters=1@kafka:29093
offsets.topic.replication.factor=1
transaction.state.log.replication.factor=1
transaction.state.log.min.isr=1
share.coordinator.state.topic.replication.factor=1
share.coordinator.state.topic.min.isr=1
group.initial.rebalance.delay.ms=0
sasl.enabled.mechanisms=PLAIN,SCRAM-SHA-256
jmx.port=9101)",
                                        "test")),
            "");
}

TEST_F(CheckedSettings, TheProgramExitsWithOneWhicheverPartOfItsNodeRefusesASetting) {
  for (const std::string key : {"log.segment.bytes", "num.partitions", "group.max.size", "offsets.retention.minutes"}) {
    const auto finished = support::run({support::program("brokerlab-broker"), "--override", key + "=x", "--override",
                                        "log.dirs=" + data.string(), "--override", taken_listeners()});
    EXPECT_EQ(finished.exit_code, 1) << key;
    EXPECT_THAT(finished.output, testing::HasSubstr("the setting " + key));
  }
}

TEST_F(CheckedSettings, TheProgramRefusesAFileHoweverItWasSaved) {
  const std::string rest = fmt::format("{}\r\nlog.dirs={}\r\n", taken_listeners(), data.string());
  const std::string mark = "\xef\xbb\xbf";
  const std::string line = "authorizer.class.name = Acls \r\n";
  for (const std::string& text : {mark + line + rest, mark + rest + mark + line}) {
    tester::write_file(scratch / "server.properties", text);
    const auto finished = support::run({support::program("brokerlab-broker"), scratch / "server.properties"});
    EXPECT_THAT(finished.output, testing::HasSubstr("authorizer.class.name is \"Acls\", but this broker has no ACLs"));
    EXPECT_EQ(finished.exit_code, 1);
    EXPECT_FALSE(std::filesystem::exists(data));
  }
}

}  // namespace
}  // namespace broker
