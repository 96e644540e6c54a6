// The tester removes from the log directory only what it, or a broker that it launched, wrote.
#include <gmock/gmock.h>

#include "tester/launch/ports.hpp"
#include "tester/launch/process.hpp"
#include "tester/text.hpp"
#include "tests/support/testing_run.hpp"

namespace tester {
namespace {

using testing::HasSubstr;
using testing::Not;

class LogDirectory : public testing::Test {
 protected:
  // The stage seeds a topic. `first` is a shell command that the broker runs before it starts.
  support::Finished test(const std::string& first = "true", const fs::path& from = {}) {
    return support::run(
        {support::program("brokerlab"), "test", "--stage", "produce-record", "--log-dir", logs, "--port",
         std::to_string(support::free_port()), "--command", first + "; exec " + support::reference_broker()},
        from.empty() ? home.path() : from);
  }

  void expect_passes_and_keeps_nothing(const std::string& first = "true") {
    const auto run = test(first);
    EXPECT_EQ(run.exit_code, 0) << run.output;
    EXPECT_THAT(run.output, Not(HasSubstr("Moved")));
  }

  void expect_passes_and_moves_to(const std::string& name, const std::string& first = "true") {
    const auto run = test(first);
    EXPECT_EQ(run.exit_code, 0) << run.output;
    EXPECT_THAT(run.output, HasSubstr("/logs to " + (fs::canonical(home.path()) / name).string() + ", because"));
  }

  support::ScratchDirectory home;
  fs::path logs = home / "logs";
};

TEST_F(LogDirectory, WhatALaunchedBrokerWroteIsRemovedInSilence) {
  expect_passes_and_keeps_nothing("mkdir logs/own; ln -s nowhere logs/own/link; echo 1 >'logs/own/two\nlines'");
  expect_passes_and_keeps_nothing();
  EXPECT_FALSE(fs::exists(logs / "own"));
}

TEST_F(LogDirectory, WhatWasAddedSinceIsMovedAsideAndNeverOverAnEarlierSave) {
  expect_passes_and_keeps_nothing();
  write_file(logs / "__cluster_metadata-0/notes.txt", "first");
  expect_passes_and_moves_to("logs.saved");
  write_file(logs / "notes.txt", "second");
  expect_passes_and_moves_to("logs.saved-2");
  expect_passes_and_keeps_nothing();
  EXPECT_EQ(read_file(home / "logs.saved/__cluster_metadata-0/notes.txt"), "first");
  EXPECT_EQ(read_file(home / "logs.saved-2/notes.txt"), "second");
}

TEST_F(LogDirectory, AFileThatWasChangedSinceIsMovedAsideWithAllBesideIt) {
  expect_passes_and_keeps_nothing("echo old >logs/own");
  write_file(logs / "own", "new\n");
  expect_passes_and_moves_to("logs.saved");
  EXPECT_EQ(read_file(home / "logs.saved/own"), "new\n");
  EXPECT_TRUE(fs::exists(home / "logs.saved/meta.properties"));
}

TEST_F(LogDirectory, AProjectOrAnOlderFileThatArrivesDuringALaunchIsNotTheBrokers) {
  write_file(home / "notes.txt", "mine");
  fs::last_write_time(home / "notes.txt", fs::file_time_type::clock::now() - std::chrono::hours(1));
  test("mv notes.txt logs");
  expect_passes_and_moves_to("logs.saved", "mkdir -p logs/deep/project/.git");
  expect_passes_and_moves_to("logs.saved-2");
  EXPECT_EQ(read_file(home / "logs.saved/notes.txt"), "mine");
  EXPECT_TRUE(fs::exists(home / "logs.saved-2/deep/project/.git"));
}

TEST_F(LogDirectory, AMarkerThatListsNothingLicensesNothing) {
  write_file(logs / ".brokerlab-scratch", "brokerlab empties this directory before each test. Keep nothing in it.\n");
  write_file(logs / "orders-0/00000000000000000000.log", "precious");
  expect_passes_and_moves_to("logs.saved");
  EXPECT_EQ(read_file(home / "logs.saved/orders-0/00000000000000000000.log"), "precious");
}

TEST_F(LogDirectory, ABrokerThatClearsItCanBeRunByHandBetweenTests) {
  const std::string clears = "rm logs/.brokerlab-scratch";
  expect_passes_and_keeps_nothing(clears);
  fs::remove_all(logs);
  write_file(logs / "own", "by hand");
  expect_passes_and_moves_to("logs.saved", clears);
  EXPECT_EQ(read_file(home / "logs.saved/own"), "by hand");
}

TEST_F(LogDirectory, AProjectThatWasStartedInItIsRefusedAndStays) {
  expect_passes_and_keeps_nothing();
  ASSERT_EQ(support::run({support::program("brokerlab"), "init", "python", "."}, logs).exit_code, 0);
  write_file(logs / ".git/HEAD", "mine");
  const auto run = test();
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_THAT(run.output, HasSubstr("holds a project"));
  EXPECT_EQ(read_file(logs / ".git/HEAD"), "mine");
  EXPECT_TRUE(fs::exists(logs / "app/main.py"));
}

TEST_F(LogDirectory, TheBrokersOwnDirectoryIsNeverMovedAside) {
  expect_passes_and_keeps_nothing();
  write_file(logs / "source/broker.py", "mine");
  EXPECT_THAT(test("true", logs / "source").output, HasSubstr("holds a project"));
  EXPECT_EQ(read_file(logs / "source/broker.py"), "mine");
}

TEST_F(LogDirectory, ABrokerThatRunsOnItIsLeftAloneAndItsDataKeptAfterwards) {
  expect_passes_and_keeps_nothing();
  const auto port = static_cast<Port>(support::free_port());
  Process by_hand({support::program("brokerlab-broker"), "--override", "log.dirs=logs", "--override",
                   "listeners=PLAINTEXT://127.0.0.1:" + std::to_string(port)},
                  home.path());
  while (!something_accepts_on(port)) ASSERT_FALSE(by_hand.wait(std::chrono::milliseconds(10))) << by_hand.output();
  const std::string identity = read_file(logs / "meta.properties");
  const auto run = test("true");
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_THAT(run.output, HasSubstr("is in use by a broker"));
  EXPECT_EQ(read_file(logs / "meta.properties"), identity);

  ASSERT_TRUE(by_hand.terminate(std::chrono::seconds(60)));
  expect_passes_and_moves_to("logs.saved");
  EXPECT_EQ(read_file(home / "logs.saved/meta.properties"), identity);
}

}  // namespace
}  // namespace tester
