#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <filesystem>

#include "tester/cli/command.hpp"
#include "tester/errors.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/text.hpp"

namespace {

int give_up(std::string_view reason) {
  std::fflush(stdout);
  fmt::print(stderr, "brokerlab: {}\n", tester::printable(reason));
  return tester::exit_rig_fault;
}

// As `head` does when it has enough. That is no fault, unlike a full disk.
bool reader_has_left() {
  struct stat output {};
  return std::ferror(stdout) != 0 && ::fstat(STDOUT_FILENO, &output) == 0 &&
         (S_ISFIFO(output.st_mode) || S_ISSOCK(output.st_mode));
}

int unless_output_was_lost(int exit_code) {
  std::fflush(stdout);
  if (std::ferror(stdout) == 0 || reader_has_left()) return exit_code;
  // The write that failed may be long past, so another tells why.
  const bool fails_again = ::write(STDOUT_FILENO, "\n", 1) < 0;
  return give_up(fmt::format("cannot write the output: {}", std::strerror(fails_again ? errno : EIO)));
}

}  // namespace

int main(int argc, char** argv) {
  // A broker that closes its socket must not take the tester with it.
  std::signal(SIGPIPE, SIG_IGN);
  try {
    // CodeCrafters starts a tester with no arguments, and says what to test in the environment.
    const std::array as_test{"brokerlab", "test"};
    const bool is_codecrafters = argc == 1 && std::getenv("CODECRAFTERS_TEST_CASES_JSON") != nullptr;
    return unless_output_was_lost(is_codecrafters ? tester::run_command_line(2, as_test.data())
                                                  : tester::run_command_line(argc, argv));
  } catch (const tester::Interrupted& interrupted) {
    std::fflush(stdout);
    fmt::print(stderr, "\nbrokerlab: interrupted\n");
    return 128 + interrupted.signal;
  } catch (const std::filesystem::filesystem_error& error) {
    // Its own text names the insides of the standard library.
    const std::string path = error.path1().empty() ? "a directory" : error.path1().string();
    const std::string other = error.path2().empty() ? "" : " or " + error.path2().string();
    return give_up(fmt::format("cannot use {}{}: {}", path, other, error.code().message()));
  } catch (const std::exception& error) {
    // The command was cut short, so it ends as SIGPIPE ends any other program.
    if (dynamic_cast<const std::system_error*>(&error) != nullptr && reader_has_left()) return 128 + SIGPIPE;
    return give_up(error.what());
  }
}
