#include "tester/launch/program.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <fstream>

#include "tester/errors.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr const char* usual_script = "your_program.sh";
constexpr const char* compile_script = ".codecrafters/compile.sh";
constexpr const char* run_script = ".codecrafters/run.sh";

std::unique_ptr<Process> start_wrapped(const Program& program, std::vector<std::string> words) {
  if (!program.wrapper.empty())
    words.insert(words.begin(), {"/bin/sh", "-c", "exec " + program.wrapper + " \"$@\"", "sh"});
  return std::make_unique<Process>(words, program.directory);
}

std::string first_line_of(const fs::path& script) {
  std::array<char, 256> start{};
  std::ifstream(script).getline(start.data(), start.size());
  return start.data();
}

// Empty if it has none. The system's own errors for these faults mislead: a script with CRLF is "not found".
std::string fault_of_script(const fs::path& directory, const std::string& name) {
  const fs::path script = fs::absolute(directory / name).lexically_normal();
  const std::string quoted = shell_quote((directory / name).lexically_normal().string());
  if (!fs::is_regular_file(script)) {
    return fmt::format(
        "{} is missing from {}. Name your broker's directory, start one with `brokerlab init`, or give --command", name,
        script.parent_path().string());
  }
  if (::access(script.c_str(), X_OK) != 0) return fmt::format("{} is not executable. Run: chmod +x {}", name, quoted);
  const std::string first_line = first_line_of(script);
  if (first_line.ends_with('\r')) {
    return fmt::format("{} has Windows line endings (CRLF). Save it with LF, or run: perl -pi -e 's/\\r$//' {}", name,
                       quoted);
  }
  if (first_line.starts_with("\xef\xbb\xbf"))
    return fmt::format("{} starts with a byte order mark. Save it as UTF-8 without one", name);
  return "";
}

std::unique_ptr<Process> start_script(const Program& program, const std::string& name, std::vector<std::string> words) {
  if (const std::string fault = fault_of_script(program.directory, name); !fault.empty()) throw BrokerFault(fault);
  words.insert(words.begin(), "./" + name);
  try {
    return start_wrapped(program, words);
  } catch (const std::system_error& error) {
    throw BrokerFault(fmt::format("{} cannot be run: {}. Its first line is: {}", name, error.code().message(),
                                  first_line_of(program.directory / name)));
  }
}

const char* launch_script_in(const fs::path& directory) {
  return fs::exists(directory / run_script) ? run_script : usual_script;
}

}  // namespace

void Program::build(std::string& output) const {
  if (!command.empty() || !fs::exists(directory / compile_script)) return;
  const auto compiler = start_script(*this, compile_script, {});
  const auto ending = compiler->wait(max_build_time);
  compiler->kill();
  output = compiler->output();
  if (!ending)
    throw BrokerFault(
        fmt::format("the build failed: {} took more than {} minutes", compile_script, max_build_time.count()));
  if (!ending->is_success())
    throw BrokerFault(fmt::format("the build failed: {} {}", compile_script, ending->describe()));
}

bool Program::is_unrunnable() const {
  return command.empty() && !fault_of_script(directory, launch_script_in(directory)).empty();
}

std::unique_ptr<Process> Program::start(const fs::path& properties) const {
  if (command.empty()) return start_script(*this, launch_script_in(directory), {properties});
  // A command that is just the path of a file may have spaces in it.
  const bool is_path = command.find('/') != std::string::npos && ::access((directory / command).c_str(), F_OK) == 0;
  const std::string line = (is_path ? shell_quote(command) : command) + " \"$1\"";
  return start_wrapped(*this, {"/bin/sh", "-c", line, "sh", properties});
}

}  // namespace tester
