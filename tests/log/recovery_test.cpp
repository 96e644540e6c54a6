// What a log holds after a stop, a kill, or a power cut that damaged its files.
#include <random>
#include <thread>

#include "tests/log/log_fixture.hpp"

namespace broker {
namespace {

// Each of these batches has 86 bytes, so five fill a segment.
constexpr LogConfig five_to_a_segment{.segment_bytes = 430, .index_interval_bytes = 100};

void append_numbered(LogOnDisk& disk, int first, int end) {
  for (int i = first; i < end; ++i) ASSERT_EQ(disk.append({.producer = 9, .sequence = i}).base_offset, i);
}

TEST(Recovery, KeepsExactlyTheBatchesBeforeTheDamage) {
  std::mt19937 random(11);
  for (int round = 0; round < 60; ++round) {
    LogOnDisk disk(five_to_a_segment);
    append_numbered(disk, 0, 14);
    disk.kill();
    const int damaged = static_cast<int>(random() % 14);
    const std::string path = disk.file(damaged - damaged % 5, ".log");
    const Position start = 86 * (damaged % 5);
    if (round % 2 == 0) {
      std::filesystem::resize_file(path, start + 1 + random() % 85);
    } else {
      // Any byte but those of the leader epoch, and the low ones of the offset, which nothing protects.
      const Position place = random() % 78;
      disk.overwrite(path, start + (place < 4 ? place : place < 8 ? place + 4 : place + 8), "\xa5");
    }
    disk.start();
    ASSERT_EQ(disk.log->end_offset(), damaged) << "round " << round;
    ASSERT_EQ(disk.log->size_bytes(), 86 * damaged);
    append_numbered(disk, std::max(damaged - 5, 0), 14);
    ASSERT_EQ(disk.log->size_bytes(), 86 * 14) << "repeats are dropped, and what was cut is stored again";
  }
}

TEST(Recovery, KnowsAllFiveBatchesOfAProducerAfterEitherKindOfStop) {
  LogOnDisk disk(five_to_a_segment);
  append_numbered(disk, 0, 6);
  disk.kill();
  disk.start();
  append_numbered(disk, 1, 8);
  disk.stop_cleanly();
  disk.start();
  append_numbered(disk, 3, 8);
  EXPECT_EQ(disk.log->end_offset(), 8);
  EXPECT_THAT(disk.files(".snapshot"), testing::ElementsAre(8));
}

TEST(Recovery, ReadsProducersFromTheLogIfTheSnapshotIsDamaged) {
  LogOnDisk disk;
  append_numbered(disk, 0, 3);
  disk.stop_cleanly();
  disk.overwrite(disk.file(3, ".snapshot"), 17, "x");
  disk.start();
  append_numbered(disk, 0, 4);
}

TEST(Recovery, ChecksAgainAfterACrashThatFollowsACleanStart) {
  LogOnDisk disk;
  append_numbered(disk, 0, 2);
  disk.stop_cleanly();
  disk.start();
  append_numbered(disk, 2, 3);
  disk.kill();
  disk.overwrite(disk.file(0, ".log"), 250, "x");
  disk.start();
  EXPECT_EQ(disk.log->end_offset(), 2);
}

TEST(Recovery, DoesNotCheckSegmentsThatWereFlushed) {
  LogOnDisk disk(five_to_a_segment);
  append_numbered(disk, 0, 12);
  const std::string checkpoint = disk.root() + "/recovery-point-offset-checkpoint";
  for (; !size_of_file(checkpoint); std::this_thread::sleep_for(Millis(1))) disk.logs->advance_recovery_points();
  EXPECT_EQ(read_small_file(checkpoint), "0\n1\norders 0 10\n");
  disk.kill();
  disk.overwrite(disk.file(5, ".log"), 80, "x");
  disk.overwrite(disk.file(10, ".log"), 166, "x");
  disk.start();
  EXPECT_EQ(disk.log->end_offset(), 11);
}

// What Kafka leaves if it is killed while it compacts the segments at 0 and 5 into one, which lacks offsets 1 to 4.
void leave_swap_file(LogOnDisk& disk) {
  append_numbered(disk, 0, 12);
  disk.kill();
  const std::string kept =
      read_small_file(disk.file(0, ".log"))->substr(0, 86) + *read_small_file(disk.file(5, ".log"));
  replace_file(disk.file(0, ".log.swap"), kept, Survives::killed_process);
}

TEST(Recovery, FinishesKafkasCompactionHoweverManyOldSegmentsAreGone) {
  for (const std::vector<protocol::Offset>& gone : {std::vector<protocol::Offset>{}, {0}, {0, 5}}) {
    LogOnDisk disk(five_to_a_segment);
    leave_swap_file(disk);
    for (const protocol::Offset old : gone) std::filesystem::remove(disk.file(old, ".log"));
    disk.start();
    EXPECT_THAT(base_offsets_in(disk.read(0, 1000, true).records), testing::ElementsAre(0, 5, 6, 7, 8, 9));
    EXPECT_THAT(disk.files(".log"), testing::ElementsAre(0, 10));
    EXPECT_EQ(disk.log->end_offset(), 12);
  }
}

TEST(Recovery, KeepsTheOldSegmentsWhileANewOneIsUnfinished) {
  LogOnDisk disk(five_to_a_segment);
  leave_swap_file(disk);
  replace_file(disk.file(0, ".log.cleaned"), "", Survives::killed_process);
  disk.start();
  EXPECT_EQ(disk.log->size_bytes(), 86 * 12);
  EXPECT_THAT(disk.files(".log.swap"), testing::IsEmpty());
}

TEST(Recovery, KeepsAStartOffsetInsideASegment) {
  LogOnDisk disk(five_to_a_segment);
  append_numbered(disk, 0, 12);
  disk.delete_before(7);
  disk.stop_cleanly();
  disk.start();
  EXPECT_EQ(disk.log->start_offset(), 7);
  EXPECT_THAT(disk.files(".log"), testing::ElementsAre(5, 10));
}

TEST(Recovery, ALogThatIsCutToBeforeItsStartGoesOnFromItsStart) {
  for (const Position damaged : {80, 250}) {
    LogOnDisk disk(five_to_a_segment);
    append_numbered(disk, 0, 12);
    disk.delete_before(9);
    disk.kill();
    disk.overwrite(disk.file(5, ".log"), damaged, "x");
    disk.start();
    EXPECT_EQ(disk.log->start_offset(), 9);
    EXPECT_THAT(disk.files(".log"), testing::ElementsAre(9));
    EXPECT_EQ(disk.append().base_offset, 9);
  }
}

TEST(Recovery, ANewLogDoesNotInheritTheStartOfAnEarlierTopic) {
  LogOnDisk disk;
  append_numbered(disk, 0, 3);
  disk.delete_before(2);
  disk.kill();
  disk.topic_id = protocol::Uuid::random();
  disk.start();
  disk.kill();
  disk.start();
  EXPECT_EQ(disk.append().base_offset, 0);
}

TEST(Recovery, DeletesNothingOnTheWordOfADamagedCheckpoint) {
  LogOnDisk disk(five_to_a_segment);
  append_numbered(disk, 0, 12);
  disk.kill();
  replace_file(disk.root() + "/log-start-offset-checkpoint", "0\n2\norders 0 11\nrubb", Survives::killed_process);
  disk.start();
  EXPECT_EQ(disk.log->start_offset(), 0);
}

TEST(Recovery, FinishesARemovalButSparesATopicWithALikeName) {
  LogOnDisk disk;
  disk.kill();
  const std::string doomed = disk.root() + "/old-0.0123456789abcdef0123456789abcdef-delete";
  for (const std::string& path : {doomed, doomed + "-0"}) std::filesystem::create_directory(path);
  disk.start();
  EXPECT_FALSE(std::filesystem::exists(doomed));
  EXPECT_TRUE(std::filesystem::exists(doomed + "-0"));
}

}  // namespace
}  // namespace broker
