// Settings and configs that change what is served or allowed either do so, or keep the broker from starting.
#include <gmock/gmock.h>

#include "protocol/compression.hpp"
#include "protocol/messages/config_record.hpp"
#include "protocol/messages/describe_cluster.hpp"
#include "protocol/messages/metadata.hpp"
#include "protocol/record_batch.hpp"
#include "reference_broker/controller/controller.hpp"
#include "reference_broker/log/log.hpp"
#include "tests/support/test_broker.hpp"

namespace broker {
namespace {

TEST(HonouredConfigs, TheRackIsToldToClients) {
  support::TestBroker node(Properties{{"broker.rack", "east-1a"}});
  EXPECT_EQ(node.ask(protocol::MetadataRequest{}).brokers.at(0).rack, "east-1a");
  EXPECT_EQ(node.ask(protocol::DescribeClusterRequest{}).brokers.at(0).rack, "east-1a");
  EXPECT_EQ(support::TestBroker().ask(protocol::MetadataRequest{}).brokers.at(0).rack, std::nullopt);
}

// As Kafka 4.4 answers. A record has 6 bytes beside so short a value.
TEST(HonouredConfigs, ARecordOfACompressedBatchMayInflateOnlyToTheLimit) {
  support::TestBroker node(Properties{{"max.decompressed.message.bytes", "50"}});
  ASSERT_FALSE(node.node().controller.create_topic({.name = "orders"}));
  const auto append = [&](std::size_t value_bytes, protocol::Codec codec) {
    const protocol::Bytes value(value_bytes);
    const std::vector<protocol::Record> records{{.value = value}};
    const protocol::BatchHeader header{.attributes = static_cast<std::uint16_t>(codec)};
    const protocol::Bytes batch = assemble_batch(describing(header, records), compress(codec, encode_records(records)));
    return node.replica("orders").append(batch, 0).error;
  };
  EXPECT_EQ(append(44, protocol::Codec::gzip), protocol::ErrorCode::none);
  EXPECT_EQ(append(45, protocol::Codec::gzip), protocol::ErrorCode::invalid_record);
  EXPECT_EQ(append(45, protocol::Codec::none), protocol::ErrorCode::none);
}

// Empty if the broker starts on a metadata log that has this config.
std::string refusal_of_stored(ConfigResource kind, const std::string& resource, const std::string& key,
                              const std::string& value, Properties settings = {}) {
  const support::ScratchDirectory scratch;
  settings["log.dirs"] = scratch.path();
  {
    support::TestBroker writer(settings);
    const protocol::ConfigRecord record{static_cast<std::int8_t>(kind), resource, key, value};
    EXPECT_FALSE(writer.node().controller.commit(MetadataChange{}.add(record)));
  }
  try {
    const support::TestBroker reader(settings);
    return "";
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

TEST(HonouredConfigs, OneThatKafkaStoredAndOnlyKafkaCanHonourStopsTheStart) {
  using enum ConfigResource;
  using testing::HasSubstr;
  EXPECT_THAT(refusal_of_stored(topic, "orders", "remote.storage.enable", "true"), HasSubstr("no remote storage"));
  EXPECT_THAT(refusal_of_stored(group, "workers", "errors.deadletterqueue.topic.name", "dlq.jobs"),
              HasSubstr("no dead-letter queues"));
  EXPECT_THAT(refusal_of_stored(broker, "", "max.connections.per.ip", "5"),
              HasSubstr("max.connections.per.ip is \"5\""));
  EXPECT_THAT(refusal_of_stored(broker, "1", "max.connections", "5"), HasSubstr("set the same there"));

  EXPECT_EQ(refusal_of_stored(broker, "1", "max.connections", "5", {{"max.connections", "5"}}), "");
  EXPECT_EQ(refusal_of_stored(broker, "2", "max.connections", "5"), "");
  EXPECT_EQ(refusal_of_stored(broker, "", "min.insync.replicas", "2"), "");
  EXPECT_EQ(refusal_of_stored(group, "workers", "streams.num.standby.replicas", "1"), "");
}

}  // namespace
}  // namespace broker
