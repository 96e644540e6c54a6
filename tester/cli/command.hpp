// A command, described as data. cli/commands/<name>.cpp defines `Command <name>_command()`, and the build finds it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace tester {

struct Option {
  // Where the value goes. The command keeps that place alive, usually in a shared_ptr that `run` holds.
  using Target = std::variant<bool*, std::string*, std::optional<std::string>*, std::optional<std::int64_t>*,
                              std::vector<std::string>*>;

  std::string name;        // "--stage", or "DIR" for a positional argument
  std::string value_name;  // "SLUG", "FILE", "DIR", "N"; empty for a flag
  std::string help;
  Target target;
  bool required = false;
  std::int64_t min = 0;  // of a number
  std::int64_t max = INT64_MAX;
};

// For every command that reads the course. It points into `course`.
inline Option course_option(std::string& course) {
  return {"--course", "DIR", "Read the course from this checkout, or this folder of your own", &course};
}

// For every command about one stage.
inline Option stage_option(std::optional<std::string>& slug, const std::string& more_help = "") {
  return {"SLUG", "SLUG", "The stage (default: the current one); `brokerlab list` names them" + more_help, &slug};
}

inline std::vector<Option> joined_options(std::initializer_list<std::vector<Option>> lists) {
  std::vector<Option> all;
  for (const std::vector<Option>& list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

struct Command {
  std::string name;
  std::string summary;
  std::vector<std::string> examples;
  std::vector<Option> options;
  std::function<int()> run;  // gives the exit code; may throw RigError
  std::vector<Command> subcommands;
};

std::vector<Command> all_commands();

// Parses the command line and runs the command that it names.
int run_command_line(int argc, const char* const* argv);

}  // namespace tester
