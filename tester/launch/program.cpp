#include "tester/launch/program.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <iterator>
#include <set>
#include <sstream>

#include "tester/errors.hpp"
#include "tester/launch/own_programs.hpp"
#include "tester/launch/script_paths.hpp"
#include "tester/launch/vcpkg.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr const char* usual_script = "your_program.sh";
constexpr const char* compile_script = ".codecrafters/compile.sh";
constexpr const char* run_script = ".codecrafters/run.sh";
constexpr std::size_t max_script_bytes = 64 * 1024;

std::unique_ptr<Process> start_wrapped(const Program& program, std::vector<std::string> words) {
  if (!program.wrapper.empty())
    words.insert(words.begin(), {"/bin/sh", "-c", "exec " + program.wrapper + " \"$@\"", "sh"});
  // Colours and progress bars would be shown as escapes.
  if (program.output_to == OutputTo::terminal) words.insert(words.begin(), {"/usr/bin/env", "TERM=dumb", "NO_COLOR=1"});
  return std::make_unique<Process>(words, program.directory, program.on_output, program.output_to);
}

// Empty if it is missing. It may be a compiled program, of any size.
std::string start_of_script(const fs::path& script) {
  std::error_code unreadable;
  if (!fs::is_regular_file(script, unreadable)) return "";
  std::string text(max_script_bytes, '\0');
  text.resize(std::ifstream(script).read(text.data(), max_script_bytes).gcount());
  return text;
}

std::string first_line_of(const fs::path& script) {
  const std::string text = start_of_script(script);
  return text.substr(0, std::min<std::size_t>(text.find('\n'), 255));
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
  if (first_line.starts_with(byte_order_mark))
    return fmt::format("{} starts with a byte order mark. Save it as UTF-8 without one", name);
  return "";
}

// The shell and the options that a script's first line asks for. Empty if it asks for another language.
std::vector<std::string> shell_of(const std::string& first_line) {
  if (!first_line.starts_with("#!")) return {"/bin/sh"};
  std::istringstream line(first_line.substr(2));
  std::vector<std::string> words(std::istream_iterator<std::string>(line), {});
  std::erase_if(words, [](const std::string& word) { return word == "-" || word == "--" || word == "-S"; });
  static const std::set<fs::path> shells{"sh", "ash", "bash", "dash", "ksh", "zsh"};
  if (std::ranges::none_of(words, [](const fs::path& word) { return shells.contains(word.filename()); })) return {};
  return words;
}

// A script that expects to lie in the root is run as if it did, with no copy: its shell is given its text, and another
// name as $0. That name is relative, since few scripts quote it. BASH_SOURCE cannot be set, so it is renamed.
std::vector<std::string> command_of_script(const fs::path& directory, const std::string& name) {
  const fs::path script = directory / name;
  const std::string text = start_of_script(script);
  std::vector<std::string> words = shell_of(first_line_of(script));
  if (name == usual_script || words.empty() || text.size() == max_script_bytes ||
      !takes_its_folder_for_root(text, script.parent_path())) {
    return {"./" + name};
  }
  const bool is_linked = fs::is_symlink(script.parent_path());  // then `realpath $0` would leave the root
  words.insert(
      words.end(),
      {"-c", fmt::format(R"sh(SCRIPT_PATH_=$0; eval "$(command -p sed s/BASH_SOURCE/SCRIPT_PATH_/g {})")sh", name),
       fmt::format("./{}", is_linked ? usual_script : ".codecrafters")});
  return words;
}

Vcpkg vcpkg_for(const fs::path& directory, const std::string& script) {
  return {directory, start_of_script(directory / script)};
}

std::unique_ptr<Process> start_script(const Program& program, const std::string& name,
                                      const std::vector<std::string>& arguments) {
  if (const std::string fault = fault_of_script(program.directory, name); !fault.empty()) throw BrokerFault(fault);
  std::vector<std::string> words = command_of_script(program.directory, name);
  words.insert(words.end(), arguments.begin(), arguments.end());
  if (const std::string stand_in = vcpkg_for(program.directory, name).stand_in; !stand_in.empty())
    words.insert(words.begin(), {"/usr/bin/env", "VCPKG_ROOT=" + stand_in});
  try {
    return start_wrapped(program, words);
  } catch (const std::system_error& error) {
    throw BrokerFault(fmt::format("{} cannot be run: {}. Its first line is: {}", name, error.code().message(),
                                  first_line_of(program.directory / name)));
  }
}

// From what the shells, make and CMake say when a program is not there. Empty if the build says nothing of the kind.
std::string missing_tool_in(const std::string& output) {
  const auto says = [&](std::string_view text) { return output.find(text) != std::string::npos; };
  if (says("Could not find toolchain file")) return "";  // CMake then misses all else as well
  // macOS has stand-ins for these in /usr/bin, which only say that they are not installed.
  if (says("Unable to locate a Java Runtime")) return "a JDK";
  if (says("No developer tools were found")) return "Apple's command-line tools (xcode-select --install)";
  if (says("CMAKE_MAKE_PROGRAM is not set")) return "make";
  if (says("No CMAKE_C_COMPILER could be found") || says("CMAKE_C_COMPILER not set")) return "a C compiler";
  if (says("No CMAKE_CXX_COMPILER could be found") || says("CMAKE_CXX_COMPILER not set")) return "a C++ compiler";
  const std::string last = last_lines(output, 1);
  for (const std::string_view ending : {": not found", ": command not found"}) {
    if (!last.ends_with(ending)) continue;
    std::string name = split(last.substr(0, last.size() - ending.size()), ' ').back();
    if (name.find('/') == std::string::npos) return name;
  }
  return "";
}

// From a failed script's output. Empty if that shows no cause.
std::string advice_for(const fs::path& directory, const std::string& script, const std::string& output) {
  if (const std::string tool = missing_tool_in(output); !tool.empty())
    return fmt::format("It needs {}. Install that, or put it on the PATH", tool);
  const bool looked_beside_itself = replaced(output, script, "").find(".codecrafters/") != std::string::npos;
  if (script == usual_script || !looked_beside_itself || command_of_script(directory, script).size() > 1) return "";
  return "Its `dirname $0` is .codecrafters/ and not the project's root, since it may climb out of that folder. Name "
         "your files from the working directory, which is the root";
}

const char* launch_script_in(const fs::path& directory) {
  return fs::exists(directory / run_script) ? run_script : usual_script;
}

}  // namespace

void Program::build(std::string& output) const {
  if (!command.empty()) return;
  vcpkg_for(directory, launch_script_in(directory)).write_stand_in();  // that script may build too
  if (!fs::exists(directory / compile_script)) return;
  const Vcpkg vcpkg = vcpkg_for(directory, compile_script);
  vcpkg.write_stand_in();
  Program on_a_pipe = *this;  // a build that sees a terminal redraws its lines
  on_a_pipe.output_to = OutputTo::pipe;
  const auto compiler = start_script(on_a_pipe, compile_script, {});
  const auto ending = compiler->wait(max_build_time);
  compiler->kill();
  output = compiler->output();
  if (!ending)
    throw BrokerFault(
        fmt::format("the build failed: {} took more than {} minutes", compile_script, max_build_time.count()));
  if (ending->is_success()) return;
  std::string lack = advice_for(directory, compile_script, output);
  if (lack.empty()) lack = vcpkg.lack;
  throw BrokerFault(
      fmt::format("the build failed: {} {}{}", compile_script, ending->describe(), lack.empty() ? "" : ". " + lack));
}

bool Program::is_unrunnable() const {
  return command.empty() && !fault_of_script(directory, launch_script_in(directory)).empty();
}

std::string Program::why_it_did_not_start(const std::string& output) const {
  const char* script = launch_script_in(directory);
  const std::string advice = command.empty() ? advice_for(directory, script, output) : "";
  return advice.empty() ? "" : fmt::format("The script that ran is {}. {}.", script, advice);
}

bool Program::is_adapted() const {
  return std::ranges::any_of(std::array{compile_script, launch_script_in(directory)}, [&](const char* script) {
    return command_of_script(directory, script).size() > 1 || !vcpkg_for(directory, script).stand_in.empty();
  });
}

std::unique_ptr<Process> Program::start(const fs::path& properties) const {
  // A wrapper may run the broker as another user.
  if (!wrapper.empty())
    fs::permissions(properties.parent_path(), fs::perms::group_exec | fs::perms::others_exec, fs::perm_options::add);
  if (command.empty()) return start_script(*this, launch_script_in(directory), {properties});
  // A command that is just the path of a file may have spaces in it.
  const bool is_path = command.find('/') != std::string::npos && ::access((directory / command).c_str(), F_OK) == 0;
  // brokerlab-broker is found beside the tester, also where that folder is not on the PATH.
  const std::string line =
      fmt::format(R"(PATH=$PATH:{}; {} "$1")", shell_quote(own_executable().parent_path().string()),
                  is_path ? shell_quote(command) : command);
  return start_wrapped(*this, {"/bin/sh", "-c", line, "sh", properties});
}

}  // namespace tester
