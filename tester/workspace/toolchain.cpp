#include "tester/workspace/toolchain.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/course/yaml.hpp"
#include "tester/launch/process.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// A command that is slow to answer is given the benefit of the doubt.
bool shell_command_fails(const std::string& command) {
  const auto finished = run_to_end({"/bin/sh", "-c", command}, ".", std::chrono::seconds(5));
  return finished && !finished->ending.is_success();
}

}  // namespace

std::string missing_toolchain(const CourseFiles& course, const std::string& language) {
  const std::string file = "starters/toolchains.yml";
  if (!course.exists(file)) return "";
  const Json toolchain = parse_yaml(course.read(file), file).value(language, Json::object());
  auto missing = toolchain.value("programs", std::vector<std::string>{});
  std::erase_if(missing,
                [](const std::string& name) { return !shell_command_fails("command -v " + shell_quote(name)); });
  std::string lack =
      fmt::format("{} {} not on the PATH", fmt::join(missing, " and "), missing.size() == 1 ? "is" : "are");
  if (missing.empty()) {
    if (!shell_command_fails(toolchain.value("check", ""))) return "";
    lack = "what is on the PATH is too old or incomplete";
  }
  return fmt::format("This starter needs {}, but {}.\nGet it from {}", toolchain.value("needs", ""), lack,
                     toolchain.value("from", ""));
}

}  // namespace tester
