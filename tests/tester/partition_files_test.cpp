// A broker cannot make the tester read or damage a file that is not in its log directory.
#include "tester/launch/partition_files.hpp"

#include <gmock/gmock.h>

#include "tests/support/paths.hpp"

namespace tester {
namespace {

class LinkedFiles : public testing::Test {
 protected:
  LinkedFiles() { write_file(secret, "secret"); }

  void expect_refused(const std::function<void()>& action) const {
    EXPECT_THAT(action, testing::ThrowsMessage<BrokerFault>(testing::HasSubstr("is a symbolic link")));
    EXPECT_EQ(read_file(secret), "secret");
  }

  void damage(const Json& how) const {
    damage_partition_file(partition, {.files = {.suffixes = {".log"}}, .how = how});
  }

  support::ScratchDirectory root;
  fs::path secret = root / "elsewhere/0.log";
  fs::path partition = root / "t-0";
};

TEST_F(LinkedFiles, ALinkToAFileIsNeitherReadNorDamaged) {
  fs::create_directory(partition);
  fs::create_symlink(secret, partition / "0.log");
  expect_refused([&] { read_partition_files(partition, {".log"}); });
  expect_refused([&] { damage({{"cut", 2}}); });
}

TEST_F(LinkedFiles, ALinkToADirectoryIsNotEntered) {
  fs::create_directory_symlink(secret.parent_path(), partition);
  expect_refused([&] { read_partition_files(partition, {".log"}); });
  expect_refused([&] { damage({{"cut", 2}}); });
  expect_refused([&] { damage({{"remove", true}}); });
}

}  // namespace
}  // namespace tester
