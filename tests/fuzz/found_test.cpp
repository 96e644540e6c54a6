// found/<target>-<what> is an input that once broke that target.
#include <gmock/gmock.h>

#include "tests/fuzz/targets.hpp"
#include "tests/support/paths.hpp"

namespace {

TEST(Fuzz, InputsThatOnceBrokeATargetNoLongerDo) {
  std::size_t replayed = 0;
  for (const auto& file : std::filesystem::directory_iterator(support::checkout() / "tests/fuzz/found")) {
    const std::string name = file.path().filename();
    const std::string input = tester::read_file(file.path());
    EXPECT_NO_THROW(fuzz::targets().at(name.substr(0, name.find('-')))(protocol::as_bytes(input))) << name;
    ++replayed;
  }
  EXPECT_GT(replayed, 0);
}

}  // namespace
