#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <map>
#include <random>

#include "tests/inspect/inspected.hpp"

namespace tester {
namespace {

using testing::HasSubstr;

std::string request_counts(const Inspected& result) {
  std::map<std::string, int> counts;
  for (const protocol::Json& item : result.items) {
    if (item["direction"] == "request") ++counts[item["api"].get<std::string>()];
  }
  std::vector<std::string> parts;
  for (const auto& [api, count] : counts) parts.push_back(fmt::format("{} {}", api, count));
  return fmt::format("{}", fmt::join(parts, ", "));
}

TEST(InspectCapture, EachSampleHasTheRequestsThatItsReadmeCounts) {
  int samples = 0;
  for (const std::string& line : split(read_file(sample_capture("README.md")), '\n')) {
    if (!line.starts_with("|`")) continue;
    ++samples;
    const std::vector<std::string> cells = split(line, '|');
    const std::string file = sample_capture(split(cells[1], '`')[1]);
    for (const auto port : {std::optional<Port>(), std::optional<Port>(std::stoi(cells[4]))}) {
      const Inspected result = inspected({.file = file, .port = port});
      EXPECT_EQ(request_counts(result), cells[5]) << file;
      for (const protocol::Json& item : result.items) EXPECT_FALSE(item.contains("problems")) << file << item;
    }
  }
  EXPECT_EQ(samples, 9);
}

TEST(InspectCapture, EveryCodecsRecordsAreShown) {
  std::map<int, std::size_t> records_by_codec;
  for (const protocol::Json& item : inspected({sample_capture("compressed.pcap")}).items) {
    if (item["api"] != "Produce" || item["direction"] != "request") continue;
    const protocol::Json& batch = item["body"]["TopicData"][0]["PartitionData"][0]["Records"]["Batches"][0];
    records_by_codec[batch["Attributes"].get<int>()] += batch["Records"].size();
  }
  EXPECT_EQ(records_by_codec, (std::map<int, std::size_t>{{1, 20}, {2, 40}, {3, 20}, {4, 20}}));
}

TEST(InspectCapture, AClassicGroupsSubscriptionIsDecoded) {
  EXPECT_THAT(inspected({sample_capture("port-19092.pcap")}).tree, HasSubstr("AssignedPartitions length: 1 entry"));
}

TEST(InspectCapture, WarningsNameWhatIsMissing) {
  EXPECT_EQ(inspected({sample_capture("port-19092.pcap")}).warnings, "");
  EXPECT_THAT(inspected({sample_capture("snaplen-96.pcap")}).warnings, HasSubstr("(snaplen) of 96 bytes"));
  EXPECT_THAT(inspected({sample_capture("mid-connection.pcap")}).warnings, HasSubstr("before the capture began"));
  EXPECT_THAT(inspected({.file = sample_capture("port-19092.pcap"), .port = 9092}).error,
              HasSubstr("nothing to port 9092 looks like a request. Ports with traffic: 19092"));
}

TEST(InspectCapture, AFileCutShortGivesWhatItHas) {
  const Inspected result = inspected_content(read_file(sample_capture("mtu-1500.pcap")).substr(0, 30'000));
  EXPECT_THAT(result.warnings, HasSubstr("the file is cut short"));
  ASSERT_FALSE(result.items.empty());
  const protocol::Json& produce = result.items.back();
  EXPECT_EQ(produce["api"], "Produce");
  EXPECT_LT(produce["known_bytes"], produce["bytes"]);
  EXPECT_EQ(produce["body"]["TopicData"][0]["PartitionData"][0]["Records"]["Batches"][0]["Magic"], 2);
}

TEST(InspectCapture, DamageAnywhereStillGivesValidJsonAndNoEscapeCodes) {
  std::mt19937 random(7);
  for (const char* name : {"kcat-produce-consume.pcap", "java-share-consumer-any.pcap"}) {
    for (int round = 0; round < 15; ++round) {
      std::string bytes = read_file(sample_capture(name));
      for (int i = 0; i < 30; ++i) bytes[random() % bytes.size()] = static_cast<char>(i % 2 == 0 ? random() : 0x1b);
      const Inspected result = inspected_content(bytes);
      EXPECT_NE(result.items.empty(), result.error.empty());
      EXPECT_EQ(printable(result.tree), result.tree);
    }
  }
}

}  // namespace
}  // namespace tester
