#include <gmock/gmock.h>

#include "protocol/record_batch.hpp"
#include "tests/inspect/made_capture.hpp"

namespace tester {
namespace {

using protocol::Json;
using testing::HasSubstr;
using testing::Not;

Inspected inspected_sample(const std::string& name) {
  return inspected({support::checkout() / "tests/inspect/samples" / name});
}

TEST(InspectSample, ProduceV2GivesItsTopicPartitionAndOffset) {
  const Inspected result = inspected_sample("produce-v2.pcap");
  ASSERT_EQ(apis_shown(result), ">Produce <Produce");
  EXPECT_EQ(result.items[0]["body"]["TopicData"][0]["Name"], "orders");
  EXPECT_EQ(result.items[0]["body"]["TopicData"][0]["PartitionData"][0]["Index"], 0);
  EXPECT_EQ(result.items[1]["body"]["Responses"][0]["PartitionResponses"][0]["BaseOffset"], 7);
  EXPECT_EQ(result.warnings, "");
}

TEST(InspectSample, ListOffsetsV0GivesItsOffset) {
  const Inspected result = inspected_sample("list-offsets-v0.pcap");
  EXPECT_EQ(result.items.at(3)["body"]["Topics"][0]["Partitions"][0]["OldStyleOffsets"], Json::array({42}));
  EXPECT_EQ(result.warnings, "");
}

TEST(InspectSample, ZooKeeperIsLeftOutWithAWord) {
  const Inspected result = inspected_sample("zookeeper-beside-kafka.pcap");
  EXPECT_EQ(apis_shown(result), ">Metadata <Metadata");
  EXPECT_THAT(result.warnings, HasSubstr("1 connection left out as not Kafka"));
  EXPECT_THAT(result.warnings, HasSubstr("(port 2181)"));
}

TEST(InspectSample, ABareSaslTokenIsShownWithItsAnswer) {
  const Inspected result = inspected_sample("bare-sasl-token.pcap");
  EXPECT_EQ(apis_shown(result), ">SaslHandshake <SaslHandshake >SASL token <SASL token >Metadata <Metadata");
  EXPECT_EQ(result.warnings, "");
}

TEST(InspectSample, TwoLinkTypesAreNamedWithTheWayToSplitThem) {
  const Inspected result = inspected_sample("two-link-types.pcapng");
  EXPECT_THAT(result.error, HasSubstr("differ in link type"));
  EXPECT_THAT(result.error, HasSubstr("| editcap -F pcap -T TYPE - part-N.pcap"));
  EXPECT_THAT(result.warnings, Not(HasSubstr("damaged")));
}

TEST(InspectSample, AValueWithCrLfIsText) {
  const Inspected result = inspected_sample("crlf-value.log");
  EXPECT_THAT(result.items.at(0)["body"]["Records"][0]["Value"].get<std::string>(), HasSubstr("\r\n"));
  EXPECT_THAT(result.tree, HasSubstr("\\r\\n"));
}

Inspected inspected_value(std::string_view value, const std::string& directory = "orders-0") {
  const protocol::Record record{.value = protocol::as_bytes(value)};
  return inspected_content(protocol::as_text(protocol::build_batch({}, {&record, 1})),
                           {.file = directory + "/00000000000000000000.log"});
}

TEST(InspectValue, TextIsGivenWholeToProgramsAndEscapedToATerminal) {
  const std::vector<std::pair<std::string, std::string>> texts{
      {"a\tb\r\n", R"("a\tb\r\n")"},
      {"\x1b[31mred\f", R"("\x1b[31mred\x0c")"},
      {"é\u2067x\u2069\\", R"("é\xe2\x81\xa7x\xe2\x81\xa9\\")"}};
  for (const auto& [text, escaped] : texts) {
    const Inspected result = inspected_value(text);
    EXPECT_EQ(result.items.at(0)["body"]["Records"][0]["Value"], text);
    EXPECT_THAT(result.tree, HasSubstr("Value: " + escaped));
  }
}

TEST(InspectValue, WhatIsNotTextIsHexEvenInAStringField) {
  EXPECT_EQ(inspected_value("\x08\x01").items.at(0)["body"]["Records"][0]["Value"]["hex"], "0801");
  EXPECT_EQ(inspected_value("caf\xe9").items.at(0)["body"]["Records"][0]["Value"]["hex"], "636166e9");
  EXPECT_EQ(inspected_content("0000000c 0012 0000 00000001 0002 63e9").items.at(0)["header"]["ClientId"].dump(),
            R"({"hex":"63e9"})");
}

TEST(InspectValue, OneOfKafkasOwnRecordsThatIsTooNewGetsAWarning) {
  EXPECT_THAT(inspected_value("\x01\x02\x63", "__cluster_metadata-0").warnings,
              HasSubstr("Records[0].Value is not decoded, as its record type or version is not known"));
}

}  // namespace
}  // namespace tester
