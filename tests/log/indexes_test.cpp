// Lookups give what a plain scan gives, and indexes depend on nothing but their segment.
#include <algorithm>
#include <random>

#include "reference_broker/log/index/index_file.hpp"
#include "reference_broker/log/time_lookup.hpp"
#include "tests/log/log_fixture.hpp"

namespace broker {
namespace {

// Returns each record's timestamp, by offset. They mostly rise.
std::vector<protocol::Timestamp> fill_unevenly(LogOnDisk& disk, unsigned seed, bool with_restarts) {
  std::mt19937 random(seed);
  std::vector<protocol::Timestamp> times;
  for (int i = 0; i < 400; ++i) {
    const BatchShape shape{.records = 1 + static_cast<int>(random() % 3),
                           .value_bytes = random() % 90,
                           .timestamp = test_now + 3 * i - static_cast<int>(random() % 40)};
    EXPECT_EQ(disk.append(shape).base_offset, times.size());
    for (int record = 0; record < shape.records; ++record) times.push_back(shape.timestamp + record);
    if (with_restarts && random() % 100 == 0) {
      i % 2 == 0 ? disk.kill() : disk.stop_cleanly();
      disk.start();
    }
  }
  return times;
}

std::map<std::string, std::string> finished_indexes(const LogOnDisk& disk) {
  std::map<std::string, std::string> contents;
  for (const Segment& segment : disk.log->segments().first(disk.log->segments().size() - 1)) {
    for (const char* suffix : {".index", ".timeindex"}) {
      const std::string path = disk.file(segment.base_offset, suffix);
      contents[path] = protocol::to_hex(protocol::as_bytes(read_small_file(path).value()));
    }
  }
  return contents;
}

TEST(Indexes, FindEveryOffsetAndTimeAsAScanWould) {
  for (unsigned seed = 1; seed <= 3; ++seed) {
    LogOnDisk disk({.segment_bytes = 20'000, .index_interval_bytes = 100 * seed});
    const std::vector<protocol::Timestamp> times = fill_unevenly(disk, seed, true);
    for (protocol::Offset offset = 0; offset < std::ssize(times); ++offset) {
      const protocol::BatchHeader header = disk.log->walk_from(offset).next().value().header;
      ASSERT_TRUE(header.base_offset <= offset && offset <= header.last_offset()) << "seed " << seed;
    }
    for (protocol::Timestamp time = test_now - 50; time < test_now + 1250; ++time) {
      const auto first = std::ranges::find_if(times, [time](auto candidate) { return candidate >= time; });
      const std::optional<TimedOffset> found = find_by_time(*disk.log, time);
      ASSERT_EQ(found ? found->offset : std::ssize(times), first - times.begin()) << "seed " << seed;
    }
    EXPECT_EQ(find_max_timestamp(*disk.log).value().offset, std::ranges::max_element(times) - times.begin());
  }
}

TEST(Indexes, GiveTheLastEntryAtOrBeforeAKeyInWhateverOrderKeysAreAsked) {
  const support::ScratchDirectory directory;
  OpenFiles files;
  IndexFile index(files, directory / "0.index", 4);
  std::mt19937 random(1);
  for (std::int32_t added = 1; added <= 500; ++added) {
    index.add({10 * added, added});
    if (random() % 40 == 0) index.write_pending();
    std::int64_t key = static_cast<std::int64_t>(random() % (10 * added + 20));
    for (int lookup = 0; lookup < 30; ++lookup, key += static_cast<std::int64_t>(random() % 90) - 30) {
      const std::optional<IndexFile::Entry> found = index.floor(key);
      ASSERT_EQ(found ? found->value : 0, std::clamp<std::int64_t>(key / 10, 0, added)) << key << " of " << added;
    }
  }
}

TEST(Indexes, ComeBackTheSameWhenLostPaddedOrDamaged) {
  LogOnDisk disk({.segment_bytes = 10'000, .index_interval_bytes = 300});
  fill_unevenly(disk, 4, false);
  const auto written = finished_indexes(disk);
  const std::vector<protocol::Offset> segments = disk.files(".log");
  ASSERT_GT(segments.size(), 5);
  disk.stop_cleanly();
  std::filesystem::remove(disk.file(segments[0], ".index"));
  std::filesystem::resize_file(disk.file(segments[1], ".index"), 8000);
  std::filesystem::resize_file(disk.file(segments[2], ".timeindex"), 17);
  std::filesystem::resize_file(disk.file(segments[3], ".timeindex"), 24);
  const std::string misleading = disk.file(segments[4], ".index");
  disk.overwrite(misleading, *size_of_file(misleading) - 4, std::string("\0\0\0\5", 4));
  disk.start();
  EXPECT_EQ(finished_indexes(disk), written);
}

TEST(Indexes, SpareACleanStartAndALookupFromReadingTheLog) {
  LogOnDisk disk;
  for (int i = 0; i < 1000; ++i) disk.append({.timestamp = test_now + i, .producer = 1, .sequence = i});
  disk.stop_cleanly();
  // The first batch is spared: an append reads its timestamp, to see whether to roll.
  disk.overwrite(disk.file(0, ".log"), 100, std::string(70'000, '\xff'));
  disk.start();
  EXPECT_EQ(disk.log->end_offset(), 1000);
  EXPECT_EQ(find_by_time(*disk.log, test_now + 900).value().offset, 900);
  EXPECT_EQ(disk.append({.producer = 1, .sequence = 996}).base_offset, 996);
}

TEST(Indexes, RollTheSegmentWhenTheyAreFull) {
  LogOnDisk disk({.segment_index_bytes = 48, .index_interval_bytes = 0});
  for (int i = 0; i < 9; ++i) disk.append({.timestamp = test_now + i});
  EXPECT_THAT(disk.files(".log"), testing::ElementsAre(0, 4, 8));
}

}  // namespace
}  // namespace broker
