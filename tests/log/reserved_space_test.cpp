// Space is claimed ahead of a large segment only, shows in no file's size, and is given back.
#include "reference_broker/log/disk/reserved_space.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include "tests/log/log_fixture.hpp"

namespace broker {
namespace {

#ifdef __linux__

class ReservedSpaceTest : public testing::Test {
 protected:
  void SetUp() override {
    const File probe(disk.logs->files, disk.root() + "/probe");
    if (::fallocate(*probe.descriptor(), FALLOC_FL_KEEP_SIZE, 0, 1) != 0) GTEST_SKIP() << "not on this file system";
  }

  void fill_to(Position size) {
    while (disk.log->size_bytes() < size) ASSERT_EQ(disk.append({.value_bytes = 500'000}).error, protocol::ErrorCode{});
  }

  // Rounded down, since a file system keeps a few blocks of its own for a file.
  std::int64_t spare_mebibytes() const {
    struct stat status {};
    EXPECT_EQ(::stat(disk.file(0, ".log").c_str(), &status), 0);
    EXPECT_EQ(status.st_size, disk.log->segments().front().size);
    return (status.st_blocks * 512 - status.st_size) / (1 << 20);
  }

  LogOnDisk disk;
};

TEST_F(ReservedSpaceTest, IsClaimedOnlyForALargeSegmentAndGivenBackAtItsRoll) {
  fill_to(ReservedSpace::min_segment_bytes / 2);
  EXPECT_EQ(spare_mebibytes(), 0);
  fill_to(ReservedSpace::min_segment_bytes);
  EXPECT_EQ(spare_mebibytes(), 2);
  disk.log->roll();
  EXPECT_EQ(spare_mebibytes(), 0);
}

TEST_F(ReservedSpaceTest, IsNoPartOfTheLogAfterAKill) {
  fill_to(ReservedSpace::min_segment_bytes);
  const protocol::Offset end = disk.log->end_offset();
  disk.kill();
  disk.start();
  EXPECT_EQ(disk.log->end_offset(), end);
  EXPECT_EQ(spare_mebibytes(), 2);
  disk.log->roll();
  EXPECT_EQ(spare_mebibytes(), 0);
}

#endif

}  // namespace
}  // namespace broker
