#include <gmock/gmock.h>

#include <random>

#include "protocol/record_batch.hpp"
#include "protocol/reflect/compose.hpp"
#include "tests/inspect/inspected.hpp"

namespace tester {
namespace {

using protocol::Bytes;
using protocol::Json;
using testing::HasSubstr;

const std::string first_segment = "00000000000000000000.log";

Bytes prefixed(const char* prefix, const char* schema, protocol::Version version, const Json& fields) {
  Bytes bytes = protocol::from_hex(prefix).value();
  protocol::append(bytes, protocol::compose(*protocol::find_schema(schema), version, fields));
  return bytes;
}

std::string batch_of(std::optional<protocol::ByteView> key, std::optional<protocol::ByteView> value,
                     std::uint16_t attributes = 0) {
  const protocol::Record record{.key = key, .value = value, .headers = {{"h", protocol::as_bytes("v")}}};
  return std::string(
      protocol::as_text(protocol::build_batch({.base_offset = 5, .attributes = attributes}, {&record, 1})));
}

std::string topic_batch() { return batch_of({}, prefixed("010200", "TopicRecord", 0, {{"Name", "<b>\x1b[2J"}})); }

Json only_record(const std::string& batch, const std::string& file) {
  const Inspected result = inspected_content(batch, {.file = file});
  EXPECT_EQ(result.warnings, "");
  return result.items.at(0)["body"]["Records"].at(0);
}

std::string from_hex_text(const char* hex) { return std::string(protocol::as_text(protocol::from_hex(hex).value())); }

TEST(InspectLog, KafkasOwnRecordsAreDecodedInTheirDirectoryOrCopiedOutButNotInAUsersTopic) {
  const std::string commit = batch_of(prefixed("0001", "OffsetCommitKey", 0, {{"Group", "g"}}),
                                      prefixed("0004", "OffsetCommitValue", 4, {{"Offset", 42}}));
  const std::string share = batch_of(prefixed("0000", "ShareSnapshotKey", 0, {{"GroupId", "s"}}),
                                     prefixed("0000", "ShareSnapshotValue", 0, {{"StartOffset", 9}}));
  for (const bool copied : {false, true}) {
    const auto place = [&](const std::string& directory) { return copied ? "copy" : directory + first_segment; };
    EXPECT_EQ(only_record(topic_batch(), place("__cluster_metadata-0/"))["Value"]["RecordType"], "TopicRecord");
    EXPECT_EQ(only_record(commit, place("__consumer_offsets-7/"))["Value"]["Offset"], 42);
    EXPECT_EQ(only_record(share, place("__share_group_state-1/"))["Value"]["StartOffset"], 9);
  }
  EXPECT_TRUE(only_record(topic_batch(), "orders-0/" + first_segment)["Value"].contains("hex"));
}

TEST(InspectLog, EveryRecordThatRealKafkaWroteIsDecoded) {
  const std::vector<std::pair<std::string, std::string>> logs{{"__cluster_metadata-0", "Name: \"orders\""},
                                                              {"__consumer_offsets-0", "Group: \"readers\""},
                                                              {"__share_group_state-0", "GroupId: \"sharers\""}};
  for (const auto& [directory, known_field] : logs) {
    const fs::path file = support::checkout() / "tests/inspect/kafka_logs" / directory / first_segment;
    const Inspected result = inspected({file});
    EXPECT_EQ(result.warnings, "");
    EXPECT_THAT(result.tree, HasSubstr(known_field));
    for (const Label& label : label_log(protocol::as_bytes(read_file(file)), LogKind::unknown)) {
      EXPECT_FALSE(label.type == "BYTES" && (label.path.ends_with("].Key") || label.path.ends_with("].Value")))
          << label.path;
    }
  }
}

TEST(InspectLog, ATransactionMarkerIsNamed) {
  const std::string marker = batch_of(protocol::from_hex("00000001"), protocol::from_hex("000000000003"), 0x30);
  const Json record = only_record(marker, "orders-0/" + first_segment);
  EXPECT_EQ(record["Key"]["RecordType"], "Commit");
  EXPECT_EQ(record["Value"]["CoordinatorEpoch"], 3);
}

TEST(InspectLog, TheTreeGivesPositionsInTheFileAndKeepsEscapeCodesAsText) {
  const std::string tree = inspected_content(topic_batch() + topic_batch()).tree;
  EXPECT_THAT(tree, HasSubstr(R"(Name: "<b>\x1b[2J"  COMPACT_STRING)"));
  const std::size_t size = topic_batch().size();
  EXPECT_THAT(tree, HasSubstr(std::to_string(size) + "-" + std::to_string(size + 7) +
                              "  00 00 00 00 00 00 00 05   BaseOffset: 5"));
}

TEST(InspectLog, DamageIsNamed) {
  const auto warnings = [](const std::string& log) { return inspected_content(log, {.file = first_segment}).warnings; };
  const std::string batch = topic_batch();
  EXPECT_THAT(warnings(batch.substr(0, batch.size() - 1) + "w"), HasSubstr("has a wrong CRC"));
  EXPECT_THAT(warnings(batch + batch.substr(0, 70)), HasSubstr("is cut short: 70 of its"));
  EXPECT_THAT(warnings(batch + std::string(100, '\0')), HasSubstr("they are zeros"));
  EXPECT_THAT(warnings(batch + "not a batch at all"), HasSubstr("which is no batch"));
  EXPECT_THAT(warnings(""), HasSubstr("is empty"));
}

TEST(InspectLog, EveryByteHasOneLabelWhateverTheDamage) {
  std::mt19937 random(3);
  for (int round = 0; round < 500; ++round) {
    Bytes log = protocol::copy_of(protocol::as_bytes(topic_batch() + topic_batch()));
    log[random() % log.size()] = static_cast<std::uint8_t>(random());
    if (round % 2 == 0) log.resize(random() % log.size());
    std::size_t position = 0;
    for (const Label& label : label_log(log, round % 3 == 0 ? LogKind::unknown : LogKind::metadata)) {
      ASSERT_EQ(label.begin, position) << label.name() << " in " << protocol::to_hex(log);
      position = label.end;
    }
    ASSERT_EQ(position, log.size()) << protocol::to_hex(log);
  }
}

TEST(InspectLog, TheLabelAtAByteNamesItsField) {
  const std::vector<Label> labels = label_log(protocol::as_bytes(topic_batch()), LogKind::metadata);
  EXPECT_EQ(label_at(labels, 16)->name(), "Batches[0].Magic");
  EXPECT_EQ(label_at(labels, 17)->name(), "Batches[0].Crc");
  EXPECT_EQ(label_at(labels, 61)->name(), "Batches[0].Records[0] length");
  EXPECT_EQ(label_at(labels, topic_batch().size()), nullptr);
}

TEST(InspectIndex, OffsetsCountFromTheFilesNameAndPaddingIsLeftOut) {
  const Inspected result =
      inspected_content(from_hex_text("00000003 00001010 00000002 00002020") + std::string(800, '\0'),
                        {.file = "00000000000000000100.index"});
  EXPECT_EQ(result.items.size(), 2);
  EXPECT_THAT(result.tree, HasSubstr("RelativeOffset: 3 (offset 103)"));
  EXPECT_THAT(result.warnings, HasSubstr("entry 1 is out of order"));
  EXPECT_THAT(result.warnings, HasSubstr("the last 800 bytes"));
}

TEST(InspectIndex, ATimeIndexShowsDates) {
  EXPECT_THAT(inspected_content(from_hex_text("0000018bcfe56800 00000007"), {.file = "x", .kind = "timeindex"}).tree,
              HasSubstr("1700000000000 (2023-11-14 22:13:20.000 UTC)"));
}

}  // namespace
}  // namespace tester
