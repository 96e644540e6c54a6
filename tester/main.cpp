#include <fmt/format.h>

#include <array>
#include <csignal>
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

}  // namespace

int main(int argc, char** argv) {
  // A broker that closes its socket must not take the tester with it.
  std::signal(SIGPIPE, SIG_IGN);
  try {
    // CodeCrafters starts a tester with no arguments, and says what to test in the environment.
    const std::array as_test{"brokerlab", "test"};
    if (argc == 1 && std::getenv("CODECRAFTERS_TEST_CASES_JSON") != nullptr)
      return tester::run_command_line(2, as_test.data());
    return tester::run_command_line(argc, argv);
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
    return give_up(error.what());
  }
}
