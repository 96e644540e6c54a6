// What is saved during a run is never dropped, and what the program writes does not keep `watch` running.
#include "tester/workspace/watcher.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/paths.hpp"

namespace tester {
namespace {

class Watching : public testing::Test {
 protected:
  // Each write gets a later time, however coarse the file system's clock is.
  void write(const std::string& name, const std::string& content) {
    write_file(project / name, content);
    fs::last_write_time(project / name, fs::file_time_type::clock::now() + std::chrono::minutes(++writes));
  }

  // How often `watch` runs before it waits, if `during_run` happens in each run.
  int runs_until_it_waits(const std::function<void(int)>& during_run) {
    for (int run = 1; run < 100; ++run) {
      during_run(run);
      if (!watcher.was_saved_during_run()) return run;
    }
    return 100;
  }

  support::ScratchDirectory project;
  Watcher watcher{project.path(), project / "logs"};
  int writes = 0;
};

TEST_F(Watching, SourceThatIsSavedDuringManyRunsInARowGetsARunEachTime) {
  write("app/main.py", "");
  watcher.wait_for_save();
  EXPECT_FALSE(watcher.was_saved_during_run());
  EXPECT_EQ(runs_until_it_waits([&](int run) {
              if (run <= 30) write("app/main.py", std::to_string(run));
            }),
            31);
}

TEST_F(Watching, SoDoesAnyFileThatIsSavedDuringTheFirstTwo) {
  EXPECT_EQ(runs_until_it_waits([&](int run) {
              if (run <= 2) write("notes.unknown", std::to_string(run));
            }),
            3);
}

TEST_F(Watching, ASaveIsNotHiddenByOutputBesideIt) {
  const auto output = [&](int run) { write("state", std::to_string(run)); };
  runs_until_it_waits(output);
  output(0);
  write("main.go", "saved");
  EXPECT_TRUE(watcher.was_saved_during_run());
}

TEST_F(Watching, APackageMayHaveTheNameOfABuildsFolder) {
  write("app/build/generated.py", "");
  EXPECT_FALSE(watcher.was_saved_during_run());
  write("src/main/target/Main.java", "");
  EXPECT_TRUE(watcher.was_saved_during_run());
}

TEST_F(Watching, ASaveThatUndoesAnotherCounts) {
  write("main.c", "right");
  watcher.was_saved_during_run();
  write("main.c", "wrong");
  watcher.wait_for_save();
  write("main.c", "right");
  EXPECT_TRUE(watcher.was_saved_during_run());
}

TEST_F(Watching, LogsAndTheLogDirectoryStartNoRun) {
  EXPECT_EQ(runs_until_it_waits([&](int run) {
              write(fmt::format("broker-{}.log", run), "");
              write("logs/meta.properties", "");
            }),
            1);
}

TEST_F(Watching, OutputUnderANewNameEachTimeIsLearntAndStaysKnown) {
  const auto output = [&](int /*run*/) { write(fmt::format("trace-{0}/{0}", writes), ""); };
  EXPECT_EQ(runs_until_it_waits(output), 3);
  EXPECT_EQ(runs_until_it_waits(output), 1);
}

TEST_F(Watching, GeneratedSourceDoesNotLoop) {
  EXPECT_EQ(runs_until_it_waits([&](int run) { write("built_at.h", std::to_string(run)); }), 11);
  EXPECT_EQ(runs_until_it_waits([&](int /*run*/) { write("messages.py", "always the same"); }), 2);
}

TEST_F(Watching, AGlanceSeesTheLearnersFilesAndLeavesVendoredOnesToAScan) {
  for (std::size_t i = 0; i < 2 * WatchedFiles::max_glanced_at; ++i) write(fmt::format("lib/{:04}.go", i), "");
  write("src/main.go", "");
  WatchedFiles files(project.path(), project / "logs");
  write("lib/0399.go", "patched");
  EXPECT_FALSE(files.glance());
  EXPECT_EQ(files.scan().size(), 1);
  for (const std::string name : {"src/main.go", "lib/0399.go"}) {
    write(name, "saved");
    EXPECT_TRUE(files.glance()) << name;
    files.scan();
  }
}

}  // namespace
}  // namespace tester
