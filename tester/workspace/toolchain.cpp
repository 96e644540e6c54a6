#include "tester/workspace/toolchain.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/course/yaml.hpp"
#include "tester/launch/process.hpp"
#include "tester/mapping.hpp"
#include "tester/text.hpp"

namespace tester {

std::string Toolchain::lack(const Shell& shell) const {
  // A command that is slow to answer is given the benefit of the doubt.
  const auto fails = [&](const std::string& command) {
    const auto finished = run_to_end(shell(command), ".", std::chrono::seconds(5));
    return finished && !finished->ending.is_success();
  };
  std::vector<std::string> missing = programs;
  std::erase_if(missing, [&](const std::string& name) { return !fails("command -v " + shell_quote(name)); });
  if (missing.empty()) return fails(check) ? "what is on the PATH is too old or incomplete" : "";
  return fmt::format("{} {} not on the PATH", fmt::join(missing, " and "), missing.size() == 1 ? "is" : "are");
}

std::vector<Toolchain> starter_toolchains(const CourseFiles& course) {
  const std::string file = "starters/toolchains.yml";
  const Json entries = course.exists(file) ? parse_yaml(course.read(file), file) : Json::object();
  std::vector<Toolchain> toolchains;
  for (const auto& item : entries.items()) {
    const Mapping entry(item.value(), file, {"sources", "programs", "check", "needs", "from"});
    toolchains.push_back({item.key(), entry.text_or("sources", ""), entry.texts("programs"), entry.text_or("check", ""),
                          entry.text_or("needs", ""), entry.text_or("from", "")});
  }
  return toolchains;
}

Toolchain toolchain_of(const CourseFiles& course, const std::string& language) {
  const std::vector<Toolchain> all = starter_toolchains(course);
  const auto found = std::ranges::find(all, language, &Toolchain::language);
  return found == all.end() ? Toolchain{} : *found;
}

std::string missing_toolchain(const CourseFiles& course, const std::string& language) {
  const Toolchain toolchain = toolchain_of(course, language);
  const std::string lack = toolchain.lack([](const std::string& command) {
    return std::vector<std::string>{"/bin/sh", "-c", command};
  });
  if (lack.empty()) return "";
  return fmt::format("This starter needs {}, but {}.\nGet it from {}", toolchain.needs, lack, toolchain.from);
}

}  // namespace tester
