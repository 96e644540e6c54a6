// Whatever a program does, the tester says what, and leaves nothing of it running.
#include <gmock/gmock.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <csignal>
#include <fstream>

#include "tester/text.hpp"
#include "tests/support/testing_run.hpp"

namespace tester {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Launch : public testing::Test {
 protected:
  support::Finished test_workspace(const std::string& timeout = "30") {
    return support::brokerlab_test({"--stage", "first-reply", "--start-timeout", timeout}, workspace.path());
  }

  void write_program(const std::string& text, bool executable = true) {
    write_file(workspace / "your_program.sh", text);
    if (executable) fs::permissions(workspace / "your_program.sh", fs::perms::owner_exec, fs::perm_options::add);
  }

  static std::string misbehaving(const std::string& way) {
    return "python3 " + shell_quote((support::checkout() / "tests/tester/brokers/misbehaving.py").string()) + " " + way;
  }

  // What the tester prints for a broker that must fail.
  std::string verdict_on(const std::string& way, const std::string& option = "--seed", const std::string& value = "1") {
    const auto run = support::brokerlab_test({"--stage", "api-versions", "--command", misbehaving(way), option, value},
                                             workspace.path());
    EXPECT_EQ(run.exit_code, 1) << run.output;
    expect_none_left();
    return run.output;
  }

  void expect_none_left() {
    std::ifstream pids(workspace / "pids");
    for (pid_t pid = 0; pids >> pid;) EXPECT_NE(::kill(pid, 0), 0) << "process " << pid << " is still there";
  }

  support::ScratchDirectory workspace;
};

TEST_F(Launch, AMissingProgramIsNamed) {
  EXPECT_THAT(test_workspace().output, HasSubstr("your_program.sh is missing"));
}

TEST_F(Launch, AProgramWithoutItsRunBitGetsTheCommandThatMendsIt) {
  write_program("#!/bin/sh\n", false);
  EXPECT_THAT(test_workspace().output, HasSubstr("chmod +x your_program.sh"));
}

TEST_F(Launch, WindowsLineEndingsAreNamed) {
  write_program("#!/bin/sh\r\nexit 0\r\n");
  EXPECT_THAT(test_workspace().output, HasSubstr("Windows line endings"));
}

TEST_F(Launch, AnExitIsReportedWithItsCodeAndOutput) {
  write_program("#!/bin/sh\necho no such module >&2\nexit 3\n");
  EXPECT_THAT(test_workspace("3600").output, AllOf(HasSubstr("exited with code 3"), HasSubstr("| no such module")));
}

TEST_F(Launch, AFailedBuildIsReportedWithItsOutput) {
  write_program("#!/bin/sh\n");
  write_file(workspace / ".codecrafters/compile.sh", "#!/bin/sh\necho syntax error\nexit 1\n");
  fs::permissions(workspace / ".codecrafters/compile.sh", fs::perms::owner_all);
  EXPECT_THAT(test_workspace().output, AllOf(HasSubstr("the build failed"), HasSubstr("| syntax error")));
}

TEST_F(Launch, AProgramInAPathWithSpacesWorks) {
  const fs::path directory = workspace / "my broker's place";
  write_file(directory / "your_program.sh", "#!/bin/sh\nexec " + support::reference_broker() + " \"$@\"\n");
  fs::permissions(directory / "your_program.sh", fs::perms::owner_all);
  EXPECT_EQ(support::brokerlab_test({directory, "--stage", "api-versions"}).exit_code, 0);
}

TEST_F(Launch, OneThatNeverListensIsToldTheLimit) {
  EXPECT_THAT(verdict_on("never-listens", "--start-timeout", "1"), HasSubstr("did not listen on 127.0.0.1"));
}

TEST_F(Launch, OneThatNeverAnswersIsToldHowLongItHad) {
  EXPECT_THAT(verdict_on("silent", "--reply-timeout", "1"), HasSubstr("nothing came within"));
}

TEST_F(Launch, ACrashIsACrashAndItsOutputStaysText) {
  EXPECT_THAT(
      verdict_on("crashes", "--reply-timeout", "3600"),
      AllOf(HasSubstr("crashed: Segmentation fault"), HasSubstr("about to \\x1b[31mcrash"), Not(HasSubstr("\x1b"))));
}

TEST_F(Launch, GarbageDoesNotDecode) { EXPECT_THAT(verdict_on("garbage"), HasSubstr("does not decode")); }

TEST_F(Launch, ASizeOfTwoGigabytesIsRefusedWithoutWaiting) {
  EXPECT_THAT(verdict_on("huge-size", "--reply-timeout", "3600"), HasSubstr("a size of 2147483647 bytes"));
}

TEST_F(Launch, AFloodOfOutputNeitherStallsNorFillsTheReport) { EXPECT_LT(verdict_on("floods").size(), 5000); }

#ifdef __linux__
TEST_F(Launch, AChildThatLeftTheGroupIsEndedToo) {
  EXPECT_THAT(verdict_on("escapes", "--reply-timeout", "1"), HasSubstr("nothing came"));
}
#endif

TEST_F(Launch, CtrlCEndsTheBrokerAndStillWritesTheReport) {
  const auto run = support::brokerlab_test(
      {"--stage", "api-versions", "--json", "report.json", "--command", "TESTER=$PPID " + misbehaving("interrupts")},
      workspace.path());
  EXPECT_EQ(run.exit_code, 130) << run.output;
  EXPECT_THAT(read_file(workspace / "report.json"), HasSubstr("the run was interrupted"));
  expect_none_left();
}

TEST_F(Launch, ATakenPortIsAFaultOfTheRig) {
  const int port = support::free_port();
  const Descriptor listener(::socket(AF_INET, SOCK_STREAM, 0));
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(port);
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  ASSERT_EQ(::bind(listener.get(), reinterpret_cast<sockaddr*>(&address), sizeof address), 0);
  ASSERT_EQ(::listen(listener.get(), 1), 0);
  const auto run = support::run({support::program("brokerlab"), "test", "--command", "true", "--port",
                                 std::to_string(port), "--log-dir", workspace / "logs"});
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_THAT(run.output, HasSubstr("is taken"));
}

TEST_F(Launch, SomebodyElsesLogDirectoryIsLeftAlone) {
  write_file(workspace / "logs/orders-0/00000000000000000000.log", "precious");
  const auto run = support::run({support::program("brokerlab"), "test", "--command", "true", "--port",
                                 std::to_string(support::free_port()), "--log-dir", workspace / "logs"});
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_THAT(run.output, HasSubstr("Move it aside"));
  EXPECT_EQ(read_file(workspace / "logs/orders-0/00000000000000000000.log"), "precious");
}

TEST_F(Launch, AnUnknownSlugOrCaseSuggestsTheNearest) {
  const auto run = support::brokerlab_test({"--stage", "fetch-ofsets"});
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_THAT(run.output, HasSubstr("Did you mean \"fetch-offsets\"?"));
  EXPECT_THAT(support::brokerlab_test({"--stage", "base"}).output, HasSubstr("That is an extension"));
  EXPECT_THAT(support::brokerlab_test({"--stage", "describe-topic", "--case", "describes-topic"}).output,
              HasSubstr("\"describes-a-topic\"?"));
}

TEST_F(Launch, JobsGiveTheSameFailureAsOneAtATime) {
  const std::vector<std::string> common{support::program("brokerlab"),
                                        "test",
                                        "--extension",
                                        "topics",
                                        "--seed",
                                        "5",
                                        "--log-dir",
                                        workspace / "logs",
                                        "--port",
                                        std::to_string(support::free_port()),
                                        "--command",
                                        support::reference_broker("describe-topic")};
  std::vector<std::string> with_jobs = common;
  with_jobs.insert(with_jobs.end(), {"--jobs", "3"});
  const auto isolated = support::run(with_jobs);
  if (isolated.output.find("namespaces") != std::string::npos) GTEST_SKIP() << isolated.output;
  const auto failure_in = [](const std::string& output) {
    return output.substr(output.find("✗"), output.find("From the broker's output") - output.find("✗"));
  };
  EXPECT_EQ(isolated.exit_code, 1);
  EXPECT_THAT(isolated.output, HasSubstr("Kafka: "));
  EXPECT_EQ(failure_in(isolated.output), failure_in(support::run(common).output));
}

}  // namespace
}  // namespace tester
