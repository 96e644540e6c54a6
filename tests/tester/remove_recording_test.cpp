#include "tester/record/remove_recording.hpp"

#include <gmock/gmock.h>

#include "tests/support/paths.hpp"

namespace tester {
namespace {

TEST(RecordingAgain, RemovesTheOldRecordingAndKeepsAnAuthorsFiles) {
  const support::ScratchDirectory folder;
  fs::copy(support::checkout() / "fixtures/real-metadata-log", folder.path(), fs::copy_options::recursive);
  fs::copy(folder / "reads-every-segment.json", folder / "before-my-change.json");
  write_file(folder / "notes.md", "");
  remove_recording(folder.path());
  EXPECT_THAT(std::vector<fs::path>(fs::directory_iterator(folder.path()), {}),
              testing::UnorderedElementsAre(folder / "before-my-change.json", folder / "notes.md"));
}

}  // namespace
}  // namespace tester
