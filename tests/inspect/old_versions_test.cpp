#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "protocol/record_batch.hpp"
#include "tester/inspect/known_versions.hpp"
#include "tests/inspect/made_capture.hpp"

namespace tester {
namespace {

using protocol::Json;
using testing::HasSubstr;

std::string old_kafka_file(const std::string& name) {
  return read_file(support::checkout() / "tests/inspect/old_kafka" / name);
}

std::vector<std::string> old_segment_names() {
  std::vector<std::string> names;
  for (const int magic : {0, 1}) {
    for (const char* codec : {"none", "gzip", "snappy", "lz4"})
      names.push_back(fmt::format("magic-{}-{}.log", magic, codec));
  }
  return names;
}

// The keys and values of a message set.
std::string contents_of(const Json& messages) {
  std::string text;
  for (const Json& message : messages) {
    text += message.contains("Messages") ? contents_of(message["Messages"])
                                         : fmt::format("{}={} ", message["Key"].dump(), message["Value"].dump());
  }
  return text;
}

const std::string old_segment_contents = R"("k"="first" null="second" "gone"=null )";

TEST(OldVersions, EachThatKafkaDroppedReadsAsKafkaWroteIt) {
  MadeCapture capture;
  std::vector<Json> exchanges;
  for (const std::string& line : split(old_kafka_file("exchanges.jsonl"), '\n')) {
    if (line.empty()) continue;
    const Json& exchange = exchanges.emplace_back(Json::parse(line));
    // A port of its own, so that each has to show by itself that it is Kafka.
    capture.connect(static_cast<Port>(20000 + exchanges.size()))
        .up(hex_bytes(exchange["request"]["hex"].get<std::string>()))
        .down(hex_bytes(exchange["response"]["hex"].get<std::string>()));
  }
  std::size_t dropped = 0;
  for (const auto& schema : protocol::dropped_schemas()) dropped += schema.versions.last - schema.versions.first + 1;
  ASSERT_EQ(2 * exchanges.size(), dropped);

  const Inspected result = capture.inspect();
  EXPECT_EQ(result.warnings, "");
  ASSERT_EQ(result.items.size(), dropped);
  for (std::size_t i = 0; i < dropped; ++i) {
    const Json& exchange = exchanges[i / 2];
    EXPECT_EQ(result.items[i]["api"], exchange["api"]);
    EXPECT_EQ(result.items[i]["version"], exchange["version"]);
    // Tagged fields come last on the wire, wherever the schema has them.
    EXPECT_EQ(nlohmann::json(result.items[i]["body"]),
              nlohmann::json(exchange[i % 2 == 0 ? "request" : "response"]["body"]));
  }
}

TEST(OldVersions, NoneIsKnownToTheRestOfTheTester) {
  for (const protocol::MessageSchema& dropped : protocol::dropped_schemas()) {
    const protocol::MessageSchema* kept = protocol::find_schema(dropped.family, dropped.key);
    EXPECT_TRUE(kept == nullptr || kept->versions.first == dropped.versions.last + 1) << dropped.name;
  }
}

TEST(OldVersions, ReplyToTakesThem) {
  const Inspected result = inspected_content("00000006 00000007 0000", {.file = "x", .reply_to = "UpdateMetadata:0"});
  EXPECT_EQ(result.items.at(0)["body"].dump(), R"({"ErrorCode":0})");
}

TEST(UnknownVersions, BothRequestAndResponseStayUndecodedWithAWarning) {
  const std::vector<std::pair<std::string, std::string>> unknown{
      {"000c 0063", "only versions 0 to 4 of Heartbeat are known"}, {"03e7 0000", "no API has the key 999"}};
  for (const auto& [key_and_version, reason] : unknown) {
    const Inspected result = MadeCapture()
                                 .connect(19092)
                                 .up(with_size(hex_bytes(key_and_version + "00000001 0002 6d65")))
                                 .down(response_frame("Heartbeat", 4, 1))
                                 .inspect();
    ASSERT_EQ(result.items.size(), 2);
    for (const Json& item : result.items) {
      EXPECT_TRUE(item["body"].size() == 1 && item["body"].contains("Undecoded")) << item;
      EXPECT_THAT(item["problems"].dump(), HasSubstr(reason));
    }
    EXPECT_THAT(result.warnings, HasSubstr(reason));
  }
}

TEST(OldMessages, ASegmentOfEachMagicAndCodecGivesItsRecordsAndTheirOffsets) {
  for (const std::string& name : old_segment_names()) {
    const Inspected result = inspected_content(old_kafka_file(name));
    Json messages;
    for (const Json& item : result.items) messages.push_back(item["body"]);
    EXPECT_EQ(contents_of(messages), old_segment_contents) << name << result.error;
    const bool has_relative_offsets = name.starts_with("magic-1") && !name.ends_with("none.log");
    EXPECT_THAT(result.tree, HasSubstr(has_relative_offsets ? "Offset: 1 (offset 101)" : "Offset: 101")) << name;
    EXPECT_EQ(result.warnings, "") << name;
  }
}

TEST(OldMessages, AnOldFetchCarriesThemAndMayEndInPartOfOne) {
  const std::string set = old_kafka_file("magic-0-lz4.log") + old_kafka_file("magic-1-none.log").substr(0, 36);
  protocol::Writer response;
  response.raw(hex_bytes("00000001 00000001 0001 74 00000001 00000000 0000 0000000000000067"));
  response.sized(protocol::LengthKind::int32, protocol::as_bytes(set));
  const Inspected result =
      inspected_content(protocol::as_text(with_size(response.bytes)), {.file = "x", .reply_to = "Fetch:0"});
  const Json& messages = result.items.at(0)["body"]["Responses"][0]["Partitions"][0]["Records"]["Batches"];
  EXPECT_EQ(contents_of(messages.at(0)["Messages"]), old_segment_contents);
  EXPECT_EQ(messages.at(1)["Key"], "k");
  EXPECT_THAT(result.warnings, HasSubstr("Batches[1] is cut short: 36 of its 40 bytes"));
}

TEST(OldMessages, DamageIsNamedAndABatchWithAWrongMagicIsNotTakenForOne) {
  const InspectOptions as_log{.file = "x", .kind = "log"};
  EXPECT_THAT(inspected_content(replaced(old_kafka_file("magic-1-none.log"), "first", "worst"), as_log).warnings,
              HasSubstr("the message has a wrong CRC"));
  const protocol::Record record{.value = protocol::as_bytes("v")};
  for (const std::uint8_t magic : {0, 1}) {
    protocol::Bytes batch = protocol::build_batch({.base_timestamp = 1'700'000'000'000}, {&record, 1});
    batch[protocol::batch_layout::magic] = magic;
    EXPECT_THAT(inspected_content(protocol::as_text(batch), as_log).warnings, HasSubstr("but a record batch has 2"));
  }
}

TEST(OldMessages, EveryByteHasOneLabelWhateverTheDamage) {
  std::mt19937 random(5);
  for (const std::string& name : old_segment_names()) {
    const std::string whole = old_kafka_file(name);
    for (int round = 0; round < 100; ++round) {
      protocol::Bytes log = protocol::copy_of(protocol::as_bytes(whole));
      log[random() % log.size()] = static_cast<std::uint8_t>(random());
      if (round % 2 == 0) log.resize(random() % log.size());
      std::size_t position = 0;
      for (const Label& label : label_log(log, LogKind::unknown)) {
        ASSERT_EQ(label.begin, position) << label.name() << " in " << protocol::to_hex(log);
        position = label.end;
      }
      ASSERT_EQ(position, log.size()) << protocol::to_hex(log);
    }
  }
}

}  // namespace
}  // namespace tester
