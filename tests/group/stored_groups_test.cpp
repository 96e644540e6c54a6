// `__consumer_offsets` on a real directory, under a whole broker.
#include <gmock/gmock.h>

#include "protocol/messages/offset_commit.hpp"
#include "protocol/messages/offset_commit_record.hpp"
#include "reference_broker/group/offsets/offset_store.hpp"
#include "tests/support/test_broker.hpp"

namespace broker {
namespace {

class StoredGroups : public testing::Test {
 protected:
  void SetUp() override {
    restart();
    running->node().controller.ensure_topic({.name = "orders"});
  }

  void restart() {
    running.reset();
    running.emplace(Properties{{"log.dirs", directory.path().string()}, {"offsets.topic.num.partitions", "5"}});
  }

  void commit(const std::string& group, protocol::Offset offset, const std::string& metadata = "") {
    const auto response = running->ask(
        protocol::OffsetCommitRequest{.group_id = group, .topics = {{"orders", {}, {{0, offset, -1, metadata}}}}}, 9);
    ASSERT_EQ(response.topics.at(0).partitions.at(0).error_code, protocol::ErrorCode::none);
  }

  const GroupOffsets& offsets_of(const std::string& group) { return running->node().offsets.of(group); }

  std::vector<KeyedRecord> live_records_of(const std::string& group) {
    return running->node().offsets_log.partition(coordinator_partition(group, 5)).live_records();
  }

  std::uintmax_t bytes_in_partition(int index) const {
    std::uintmax_t bytes = 0;
    const auto folder = directory.path() / ("__consumer_offsets-" + std::to_string(index));
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
      if (file.path().extension() == ".log") bytes += file.file_size();
    }
    return bytes;
  }

  support::ScratchDirectory directory;
  std::optional<support::TestBroker> running;
};

TEST_F(StoredGroups, ARefusedCommitStoresNothingAndItsErrorGoesBeforeThatOfLongMetadata) {
  commit("a", 7);
  const protocol::OffsetCommitRequest request{.group_id = "a",
                                              .generation_id_or_member_epoch = 1,
                                              .member_id = "stranger",
                                              .topics = {{"orders", {}, {{0, 8, -1, std::string(5000, 'x')}, {1, 9}}}}};
  const auto results = running->ask(request, 9).topics.at(0).partitions;
  EXPECT_EQ(results.at(0).error_code, protocol::ErrorCode::unknown_member_id);
  EXPECT_EQ(results.at(1).error_code, protocol::ErrorCode::unknown_topic_or_partition);
  EXPECT_EQ(offsets_of("a").at({"orders", 0}).offset, 7);
}

TEST_F(StoredGroups, TheLogDoesNotGrowWithHistoryAndLosesNoQuietKey) {
  commit("f", 7);  // "a" and "f" are 97 and 102 to Java's hash: both in partition 2 of 5
  for (int offset = 0; offset < 1500; ++offset) commit("a", offset, std::string(4000, 'x'));
  EXPECT_THAT(bytes_in_partition(2), testing::AllOf(testing::Gt(4000), testing::Lt(1'100'000)));
  restart();
  EXPECT_EQ(offsets_of("a").at({"orders", 0}).offset, 1499);
  EXPECT_EQ(offsets_of("f").at({"orders", 0}).offset, 7);
}

TEST_F(StoredGroups, LoadingWritesNothing) {
  commit("a", 7);
  const auto before = bytes_in_partition(2);
  restart();
  EXPECT_EQ(bytes_in_partition(2), before);
}

TEST_F(StoredGroups, AnOffsetInAnEarlierTopicOfThatNameIsDropped) {
  const protocol::OffsetCommitValue value{.offset = 7, .topic_id = protocol::Uuid::random()};
  running->node().offsets_log.write("a", {keyed_record(protocol::OffsetCommitKey{"a", "orders", 0}, value)});
  restart();
  EXPECT_TRUE(offsets_of("a").empty());
  EXPECT_TRUE(live_records_of("a").empty());
}

TEST_F(StoredGroups, AnOffsetFromBeforeTopicIdsIsKept) {
  const protocol::OffsetCommitValue value{.offset = 7};
  running->node().offsets_log.write("a", {keyed_record(protocol::OffsetCommitKey{"a", "orders", 0}, value, 3)});
  restart();
  EXPECT_EQ(offsets_of("a").at({"orders", 0}).topic_id, running->node().metadata.topics.find("orders")->id);
}

TEST_F(StoredGroups, AGroupIsNotReadFromAPartitionThatItHadBeforeTheTopicGrew) {
  commit("a", 7);
  const KeyedRecord stale = keyed_record(protocol::OffsetCommitKey{"a", "orders", 0}, protocol::OffsetCommitValue{1});
  running->node().offsets_log.partition(4).write({&stale, 1}, 0);
  restart();
  EXPECT_EQ(offsets_of("a").at({"orders", 0}).offset, 7);
}

TEST_F(StoredGroups, ARecordOfAnUnknownTypeIsKept) {
  running->node().offsets_log.write("a", {{{0x7f, 0x00}, protocol::Bytes{1}}});
  restart();
  EXPECT_EQ(live_records_of("a").size(), 1);
}

TEST_F(StoredGroups, ARecordOfAFutureVersionStopsTheStart) {
  KeyedRecord record = tombstone(protocol::OffsetCommitKey{"a", "orders", 0});
  record.value = {0, 99};
  running->node().offsets_log.write("a", {record});
  EXPECT_THAT([&] { restart(); },
              testing::ThrowsMessage<std::runtime_error>(testing::ContainsRegex("__consumer_offsets.*version 99")));
}

}  // namespace
}  // namespace broker
