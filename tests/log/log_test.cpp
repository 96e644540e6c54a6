// Appending, reading, and what a log does with its directory and its open files.
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <deque>
#include <utility>

#include "reference_broker/log/leader_epochs.hpp"
#include "reference_broker/log/retention.hpp"
#include "reference_broker/replica/replica.hpp"
#include "tests/log/log_fixture.hpp"

#ifdef __linux__

namespace {
std::atomic<int> calls_of_fsync;
}

// A flush shows in no file. So in this program the C library's call is replaced by one that also counts.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int descriptor) {
  ++calls_of_fsync;
  return static_cast<int>(::syscall(SYS_fsync, descriptor));
}

#endif

namespace broker {
namespace {

using protocol::ErrorCode;
using testing::ElementsAre;

// A batch of one record has 86 bytes, and each further record adds 25.

TEST(Log, StoresABatchAsSentButForItsOffsetAndEpoch) {
  LogOnDisk disk;
  disk.log->raise_leader_epoch(7);
  disk.append({.records = 3});
  EXPECT_EQ(disk.append({.records = 2}).base_offset, 3);
  protocol::Bytes expected = batch_of({.records = 2});
  protocol::store_big_endian<std::int64_t>(expected.data(), 3);
  protocol::store_big_endian<std::int32_t>(&expected[12], 7);
  EXPECT_EQ(bytes_of(disk.read(4, 1000, false).records), expected);
}

TEST(Log, ReadsWithinTheLimitUnlessThatWouldStallTheReader) {
  LogOnDisk disk;
  for (int i = 0; i < 3; ++i) disk.append();
  EXPECT_EQ(size_of(disk.read(0, 100, false).records), 100);
  EXPECT_EQ(size_of(disk.read(0, 85, false).records), 0);
  EXPECT_EQ(size_of(disk.read(0, 0, true).records), 86);
  EXPECT_EQ(disk.read(3, 100, true).error, ErrorCode::none);
  EXPECT_EQ(disk.read(4, 100, true).error, ErrorCode::offset_out_of_range);
  EXPECT_EQ(disk.read(-1, 100, true).error, ErrorCode::offset_out_of_range);
}

TEST(Log, ReadsWholeBatchesAcrossSegments) {
  LogOnDisk disk({.segment_bytes = 222});
  for (int i = 0; i < 5; ++i) disk.append({.records = 2});
  EXPECT_THAT(disk.files(".log"), ElementsAre(0, 4, 8));
  const auto at = [&](protocol::Offset offset) { return disk.log->walk_from(offset).next().value(); };
  EXPECT_THAT(base_offsets_in(disk.log->read_batches(at(4), at(6))), ElementsAre(4, 6));
  EXPECT_THAT(base_offsets_in(disk.log->read_batches(at(3), at(4))), ElementsAre(2, 4));
  EXPECT_THAT(base_offsets_in(disk.log->read_batches(at(3), at(8))), ElementsAre(2, 4, 6, 8));
}

TEST(Log, ARangeThatIsBeingSentOutlivesItsLog) {
  LogOnDisk disk;
  disk.append({.value_bytes = 50'000});
  const protocol::Records records = disk.read(0, 1 << 20, true).records;
  ASSERT_TRUE(std::holds_alternative<protocol::FileRange>(records));
  disk.logs->remove(*disk.log, protocol::Uuid::random());
  disk.kill();
  EXPECT_FALSE(std::filesystem::exists(disk.root() + "/orders-0"));
  EXPECT_THAT(base_offsets_in(records), ElementsAre(0));
}

TEST(Log, ManyLogsAndRepliesKeepFewFilesOpen) {
  const support::ScratchDirectory scratch;
  const auto open_now = [] { return std::distance(std::filesystem::directory_iterator("/dev/fd"), {}); };
  const auto open_before = open_now();
  OpenFiles files(4);
  std::deque<Log> logs;
  for (int i = 0; i < 40; ++i) {
    const std::filesystem::path directory = scratch / fmt::format("t-{}", i);
    std::filesystem::create_directory(directory);
    logs.emplace_back(files, PartitionDirectory(files, directory));
  }
  for (Log& log : logs) log.append(batch_of({.value_bytes = 20'000}), test_now);
  std::vector<protocol::Records> reply;
  reply.reserve(logs.size());
  for (const Log& log : logs) reply.push_back(log.read(0, 1, 1 << 20, true).records);
  EXPECT_LE(open_now() - open_before, 12);
  for (const protocol::Records& records : reply) EXPECT_THAT(base_offsets_in(records), ElementsAre(0));
}

TEST(Log, SetsAsideTheDirectoryOfAnEarlierTopicOfItsName) {
  LogOnDisk disk;
  disk.append({.records = 5});
  disk.delete_before(3);
  disk.stop_cleanly();
  const protocol::TopicId earlier = std::exchange(disk.topic_id, protocol::Uuid::random());
  disk.start();
  EXPECT_EQ(disk.append({.records = 9}).base_offset, 0);
  EXPECT_TRUE(std::filesystem::exists(disk.root() + "/orders-0." + protocol::to_hex(earlier.bytes) + "-stray"));
  disk.kill();
  disk.start();
  EXPECT_EQ(disk.log->start_offset(), 0) << "the earlier topic's checkpoint must not hide the new one's records";
}

TEST(Log, ReadsNoBatchFromItsBoundOn) {
  LogOnDisk disk({.segment_bytes = 333});
  for (int i = 0; i < 5; ++i) disk.append({.records = 2});
  ASSERT_THAT(disk.files(".log"), ElementsAre(0, 6));
  const auto read = [&](protocol::Offset offset, protocol::Offset bound) {
    const ReadResult result = disk.log->read(offset, bound, 1000, true);
    EXPECT_EQ(result.error, ErrorCode::none) << "what is stored but not readable yet is not out of range";
    EXPECT_EQ(size_of(result.records) % 111, 0) << "not even a part of a batch";
    return base_offsets_in(result.records);
  };
  EXPECT_THAT(read(0, 0), ElementsAre());
  EXPECT_THAT(read(0, 2), ElementsAre(0));
  EXPECT_THAT(read(1, 4), ElementsAre(0, 2));
  EXPECT_THAT(read(0, 6), ElementsAre(0, 2, 4));
  EXPECT_THAT(read(0, 8), ElementsAre(0, 2, 4));
  EXPECT_THAT(read(6, 8), ElementsAre(6));
  EXPECT_THAT(read(8, 4), ElementsAre());
}

TEST(Replica, WakesItsWatchersAtACommitAtAMovedStartAndWhenItGoes) {
  LogOnDisk disk;
  std::optional<Replica> replica(std::in_place, PartitionId{}, *disk.log, false);
  int calls = 0;
  const Watcher watcher = std::make_shared<const std::function<void()>>([&calls] { ++calls; });
  replica->watchers.add(watcher);
  replica->append(batch_of({.records = 3}), test_now);
  EXPECT_EQ(calls, 1);
  replica->watchers.add(watcher);
  replica->advance_start(1);
  EXPECT_EQ(calls, 2);
  replica->watchers.add(watcher);
  replica->change_log(&Log::roll);
  EXPECT_EQ(calls, 2);
  replica->change_log([](Log& log) { log.advance_start(2); });
  EXPECT_EQ(calls, 3);
  replica->watchers.add(watcher);
  replica.reset();
  EXPECT_EQ(calls, 4);
}

TEST(Log, AShortWriteIsAnErrorAndLeavesTheLogWhole) {
  LogOnDisk disk;
  disk.append({.producer = 1, .sequence = 0});
  rlimit usual{};
  ::getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit nearly_full{120, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  ::setrlimit(RLIMIT_FSIZE, &nearly_full);
  const AppendResult failed = disk.append({.producer = 1, .sequence = 1});
  ::setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);

  EXPECT_EQ(failed.error, ErrorCode::kafka_storage_error);
  EXPECT_THAT(failed.message, testing::HasSubstr(disk.file(0, ".log")));
  EXPECT_EQ(size_of_file(disk.file(0, ".log")), 86);
  EXPECT_EQ(disk.append({.producer = 1, .sequence = 1}).base_offset, 1);
  EXPECT_EQ(size_of_file(disk.file(0, ".log")), 172) << "the retry must be stored, not taken for a repeat";
}

TEST(Log, ASegmentWithoutTimestampsRollsByTheClock) {
  LogOnDisk disk({.segment_time = Millis(1000)});
  const protocol::Bytes timeless = batch_of({.timestamp = protocol::no_timestamp});
  for (const protocol::Timestamp later : {0, 1000, 1001, 1002}) disk.log->append(timeless, test_now + later);
  EXPECT_THAT(disk.files(".log"), testing::ElementsAre(0, 2));
}

TEST(Log, RollsBeforeItChecksTheProducer) {
  LogOnDisk disk({.segment_bytes = 100});
  disk.append({.producer = 1, .sequence = 0});
  EXPECT_EQ(disk.append({.records = 9, .producer = 1, .sequence = 7}).error, ErrorCode::record_list_too_large);
  EXPECT_THAT(disk.files(".log"), testing::ElementsAre(0));
  EXPECT_EQ(disk.append({.producer = 1, .sequence = 0}).base_offset, 0);
  EXPECT_THAT(disk.files(".log"), testing::ElementsAre(0, 1));
}

TEST(Log, ARollThatFailsIsAnErrorAndCanBeTriedAgain) {
  LogOnDisk disk({.segment_bytes = 100});
  disk.append();
  std::filesystem::create_directory(disk.file(1, ".log"));
  EXPECT_EQ(disk.append().error, ErrorCode::kafka_storage_error);
  std::filesystem::remove(disk.file(1, ".log"));
  EXPECT_EQ(disk.append().base_offset, 1);
}

#ifdef __linux__

TEST(Log, FlushesByCountAndByTime) {
  LogOnDisk disk({.flush_messages = 5, .flush_time = Millis(100)});
  const auto has_flushed = [] { return calls_of_fsync.exchange(0) > 0; };
  const Instant start = Instant{} + std::chrono::hours(1);
  disk.log->flush_if_due(start);
  calls_of_fsync = 0;
  disk.append({.records = 4});
  EXPECT_FALSE(has_flushed());
  disk.append();
  EXPECT_TRUE(has_flushed());
  disk.append();
  disk.log->flush_if_due(start + Millis(99));
  EXPECT_FALSE(has_flushed());
  disk.log->flush_if_due(start + Millis(100));
  EXPECT_TRUE(has_flushed());
  disk.log->flush_if_due(start + Millis(200));
  EXPECT_FALSE(has_flushed());
}

#endif

TEST(Log, FindsWhereEachLeaderEpochEnds) {
  LogOnDisk disk({.segment_bytes = 250});
  for (const int epoch : {2, 2, 2, 4, 4, 8}) {
    disk.log->raise_leader_epoch(epoch);
    disk.append({.records = 2});
  }
  disk.log->raise_leader_epoch(10);
  const auto end = [&](int epoch) {
    return std::pair(end_of_epoch(*disk.log, epoch).epoch, end_of_epoch(*disk.log, epoch).end_offset);
  };
  EXPECT_THAT(end(1), testing::Pair(1, 0));
  EXPECT_THAT(end(3), testing::Pair(2, 6));
  EXPECT_THAT(end(4), testing::Pair(4, 10));
  EXPECT_THAT(end(9), testing::Pair(8, 12));
  EXPECT_THAT(end(10), testing::Pair(10, 12));
  EXPECT_THAT(end(11), testing::Pair(-1, -1));
}

TEST(Retention, DeletesSegmentsWithTheirIndexesButNeverTheOffsets) {
  LogOnDisk disk({.segment_bytes = 100, .retention_time = Millis(1000)});
  for (const int age : {5000, 1000, 5000}) disk.append({.timestamp = test_now - age});
  apply_retention(*disk.log, test_now);
  EXPECT_THAT(disk.files(".log"), ElementsAre(1, 2));
  apply_retention(*disk.log, test_now + 1);
  EXPECT_THAT(disk.files(".log"), ElementsAre(3));
  EXPECT_THAT(disk.files(".index"), ElementsAre());
  disk.kill();
  disk.start();
  EXPECT_EQ(disk.append().base_offset, 3);
}

TEST(Retention, FreesTheOlderSegmentsThoughNoNewOneCanBeMade) {
  LogOnDisk disk({.segment_bytes = 100, .retention_time = Millis(1000)});
  for (int count = 0; count < 3; ++count) disk.append({.timestamp = test_now - 5000});
  std::filesystem::create_directory(disk.file(3, ".log"));
  EXPECT_THROW(apply_retention(*disk.log, test_now), StorageError);
  std::filesystem::remove(disk.file(3, ".log"));
  EXPECT_THAT(disk.files(".log"), ElementsAre(2));
}

TEST(Log, DropsSegmentsOneByOneWithoutMovingTheOthersEachTime) {
  constexpr int count = 200;
  LogOnDisk disk({.segment_bytes = 100});
  for (int offset = 0; offset < count; ++offset) disk.append();
  std::size_t moved = 0;
  for (int start = 1; start < count; ++start) {
    const Segment* active = &disk.log->segments().back();
    disk.log->advance_start(start);
    if (active != &disk.log->segments().back()) moved += disk.log->segments().size();
    ASSERT_EQ(disk.log->segments().size(), count - start);
    ASSERT_EQ(disk.log->size_bytes(), 86 * (count - start));
    ASSERT_THAT(base_offsets_in(disk.read(start, 1000, false).records), ElementsAre(start));
  }
  EXPECT_LE(moved, count);
}

TEST(LogManager, KeepsNothingOfALogThatFailedToOpen) {
  LogOnDisk disk;
  for (int count = 0; count < 2; ++count) disk.append();
  const std::string in_the_way = disk.root() + "/log-start-offset-checkpoint.tmp/inside";
  std::filesystem::create_directories(in_the_way);
  EXPECT_THROW(disk.delete_before(1), StorageError);
  EXPECT_THROW(disk.logs->open("orders-1", disk.topic_id, disk.config), StorageError);
  std::vector<std::string> names;
  disk.logs->for_each([&names](const Log& log) { names.emplace_back(log.name()); });
  EXPECT_THAT(names, ElementsAre("orders-0"));
}

TEST(Retention, GoesByTheFilesAgeWhereRecordsHaveNoTime) {
  LogOnDisk disk({.retention_time = std::chrono::hours(1)});
  disk.append({.timestamp = protocol::no_timestamp});
  const auto now = std::chrono::duration_cast<Millis>(std::chrono::system_clock::now().time_since_epoch()).count();
  apply_retention(*disk.log, now);
  EXPECT_EQ(disk.log->start_offset(), 0);
  apply_retention(*disk.log, now + 7'200'000);
  EXPECT_EQ(disk.log->start_offset(), 1);
}

}  // namespace
}  // namespace broker
