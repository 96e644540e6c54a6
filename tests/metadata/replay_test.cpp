// Reading and continuing a metadata log, in the shapes that Kafka and crashes leave.
#include <gmock/gmock.h>

#include <fstream>

#include "protocol/messages/abort_transaction_record.hpp"
#include "protocol/messages/begin_transaction_record.hpp"
#include "protocol/messages/end_transaction_record.hpp"
#include "protocol/messages/partition_change_record.hpp"
#include "protocol/messages/partition_record.hpp"
#include "protocol/messages/remove_topic_record.hpp"
#include "protocol/messages/topic_record.hpp"
#include "protocol/record_batch.hpp"
#include "reference_broker/log/disk/partition_directory.hpp"
#include "reference_broker/metadata/log/metadata_file.hpp"
#include "reference_broker/metadata/log/metadata_writer.hpp"
#include "tests/support/test_broker.hpp"

namespace broker {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

protocol::TopicId id_numbered(std::uint8_t number) { return {{number}}; }

protocol::PartitionRecord partition_of(std::uint8_t topic, protocol::PartitionIndex index, protocol::NodeId node = 1) {
  return {.partition_id = index,
          .topic_id = id_numbered(topic),
          .replicas = {node},
          .isr = {node},
          .leader = node,
          .leader_epoch = 0};
}

// Two records.
MetadataChange creation_of(const std::string& name, std::uint8_t id) {
  return MetadataChange{}.add(protocol::TopicRecord{name, id_numbered(id)}).add(partition_of(id, 0));
}

class Replay : public testing::Test {
 protected:
  static constexpr const char* first_segment = "00000000000000000000.log";

  std::filesystem::path path_of(const std::string& name) const { return metadata_dir_in(scratch.path()) / name; }

  void write(const std::string& name, protocol::Offset offset, const MetadataChange& change,
             std::uint16_t attributes = 0) {
    std::vector<protocol::Record> records;
    for (const auto& value : change.values)
      records.push_back({.offset_delta = static_cast<int>(records.size()), .value = value});
    std::filesystem::create_directories(path_of(""));
    std::ofstream(path_of(name), std::ios::binary | std::ios::app) << protocol::as_text(
        protocol::build_batch({.base_offset = offset, .leader_epoch = 7, .attributes = attributes}, records));
  }

  // Starts a node, and returns the names of the topics whose logs it has opened.
  std::vector<std::string> load() {
    host.emplace(Properties{{"log.dirs", scratch.path()}}, "real-metadata-log");
    topics = &host->node().metadata.topics;
    end = host->node().metadata_end;
    std::vector<std::string> names;
    for (const auto& [name, topic] : topics->by_name()) {
      OpenFiles files(1);
      EXPECT_EQ(PartitionDirectory(files, scratch / (name + "-0")).topic_id, topic.id) << name;
      names.push_back(name);
    }
    return names;
  }

  void append(const MetadataChange& change) { append_metadata(end, change, 0); }

  support::ScratchDirectory scratch;
  std::optional<support::TestBroker> host;
  const Topics* topics = nullptr;
  MetadataLogEnd end;
};

TEST_F(Replay, AnnouncesOnlyTheLastTopicOfAName) {
  write(first_segment, 0, creation_of("a", 1).add(protocol::RemoveTopicRecord{id_numbered(1)}));
  write(first_segment, 3, creation_of("a", 2));
  EXPECT_THAT(load(), ElementsAre("a"));
  EXPECT_EQ(topics->find("a")->id, id_numbered(2));
  EXPECT_EQ(topics->partition_count(), 1U);
  EXPECT_THAT(names_in(scratch.path()), ElementsAre("__cluster_metadata-0", "a-0"));
}

TEST_F(Replay, PassesOverControlBatches) {
  write(first_segment, 0, {{{0xff}}}, protocol::batch_attribute::control);
  write(first_segment, 1, creation_of("a", 1));
  EXPECT_THAT(load(), ElementsAre("a"));
  EXPECT_EQ(end.offset, 3);
  EXPECT_EQ(end.epoch, 7);
}

TEST_F(Replay, StartsFromTheNewestSnapshot) {
  write("00000000000000000002-0000000007.checkpoint", 0, creation_of("stale", 9));
  write(
      "00000000000000000012-0000000007.checkpoint", 0,
      MetadataChange{}.add(protocol::TopicRecord{"a", id_numbered(1)}).add(partition_of(1, 1)).add(partition_of(1, 0)));
  write("00000000000000000099-0000000007.checkpoint.part", 0, creation_of("unfinished", 8));
  write("00000000000000000010.log", 10, creation_of("a", 1));
  write("00000000000000000010.log", 12, creation_of("b", 2));
  write("00000000000000000014.log", 14, creation_of("c", 3));
  EXPECT_THAT(load(), ElementsAre("a", "b", "c"));
  EXPECT_EQ(topics->find("a")->partitions.size(), 2U);
}

TEST_F(Replay, ContinuesASnapshotThatHasNoSegment) {
  write("00000000000000000012-0000000007.checkpoint", 0, creation_of("a", 1));
  load();
  append(creation_of("b", 2));
  EXPECT_TRUE(std::filesystem::exists(path_of("00000000000000000012.log")));
  EXPECT_THAT(load(), ElementsAre("a", "b"));
}

TEST_F(Replay, AppliesOnlyTransactionsThatEnded) {
  const auto begin = MetadataChange{}.add(protocol::BeginTransactionRecord{});
  write(first_segment, 0, begin);
  write(first_segment, 1, creation_of("aborted", 1).add(protocol::AbortTransactionRecord{}));
  write(first_segment, 4, begin);
  write(first_segment, 5, creation_of("ended", 2).add(protocol::EndTransactionRecord{}));
  write(first_segment, 8, begin);
  write(first_segment, 9, creation_of("open", 3));
  EXPECT_THAT(load(), ElementsAre("ended"));
  append(creation_of("later", 4));
  EXPECT_THAT(load(), ElementsAre("ended", "later"));
}

TEST_F(Replay, DropsALastBatchThatIsCutAnywhereAndWritesOverIt) {
  write(first_segment, 0, creation_of("a", 1));
  const auto good = std::filesystem::file_size(path_of(first_segment));
  write(first_segment, 2, creation_of("a-name-that-is-longer-than-the-next", 2));
  const auto whole = std::filesystem::file_size(path_of(first_segment));
  for (auto size = whole - 1; size > good; size -= std::min<std::uintmax_t>(13, size - good)) {
    std::filesystem::resize_file(path_of(first_segment), size);
    EXPECT_THAT(load(), ElementsAre("a")) << size;
  }
  append(creation_of("b", 3));
  EXPECT_THAT(load(), ElementsAre("a", "b"));
}

TEST_F(Replay, RefusesDamageBeforeTheEnd) {
  write(first_segment, 0, creation_of("a", 1));
  write(first_segment, 2, creation_of("b", 2));
  const std::string whole = *read_small_file(path_of(first_segment));
  for (const std::size_t position : {std::size_t{70}, protocol::batch_layout::length + 1}) {
    std::string damaged = whole;
    damaged[position] ^= 0x40;
    replace_file(path_of(first_segment), damaged, Survives::killed_process);
    EXPECT_THAT([&] { load(); }, ThrowsMessage<std::runtime_error>(HasSubstr("damaged at byte 0"))) << position;
  }
}

TEST_F(Replay, RefusesAMissingSegment) {
  write("00000000000000000010.log", 10, creation_of("a", 1));
  EXPECT_THAT([&] { load(); }, ThrowsMessage<std::runtime_error>(HasSubstr("the records before it are missing")));
}

TEST_F(Replay, TakesOffsetsThatSkipButNotOffsetsThatFall) {
  write(first_segment, 1, creation_of("a", 1));
  write(first_segment, 7, creation_of("b", 2));
  EXPECT_THAT(load(), ElementsAre("a", "b"));
  EXPECT_EQ(end.offset, 9);
  write(first_segment, 4, creation_of("c", 3));
  EXPECT_THAT([&] { load(); }, ThrowsMessage<std::runtime_error>(HasSubstr("starts at offset 4, but 9 is next")));
}

TEST_F(Replay, RefusesANameThatLeavesTheDirectory) {
  write(first_segment, 0, creation_of("../x", 1));
  EXPECT_THAT([&] { load(); }, ThrowsMessage<std::runtime_error>(HasSubstr("illegal name")));
}

TEST_F(Replay, TakesOverFromAStoppedKafka) {
  write(first_segment, 0,
        creation_of("a", 1).add(protocol::PartitionChangeRecord{
            .partition_id = 0, .topic_id = id_numbered(1), .isr = std::vector<int>{}, .leader = -1}));
  load();
  const Partition& partition = topics->find("a")->partitions.at(0);
  EXPECT_EQ(partition.leader, 1);
  EXPECT_EQ(partition.leader_epoch, 1);
  EXPECT_THAT(partition.in_sync_replicas, ElementsAre(1));
}

TEST_F(Replay, RefusesThePartitionsOfAnotherNode) {
  write(first_segment, 0, creation_of("a", 1).add(partition_of(1, 1, 2)));
  EXPECT_THAT([&] { load(); }, ThrowsMessage<std::runtime_error>(HasSubstr("a-1 belongs on other brokers")));
}

}  // namespace
}  // namespace broker
