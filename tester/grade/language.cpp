#include "tester/grade/language.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "tester/text.hpp"

namespace tester {
namespace {

// Other people's code, and what a build has made.
bool is_not_the_authors(const fs::path& folder) {
  static const std::set<fs::path> names{"node_modules", "vendor", "target", "build", "_build", "deps", "venv", "obj"};
  return names.contains(folder) || folder.string().starts_with('.');
}

}  // namespace

std::string language_of(const fs::path& project, const CourseFiles& course) {
  std::map<std::string, std::uintmax_t> bytes;
  for (fs::recursive_directory_iterator entry(project), end; entry != end; ++entry) {
    if (is_not_the_authors(entry->path().filename())) entry.disable_recursion_pending();
    if (is_plain_file(*entry)) bytes[entry->path().extension()] += entry->file_size();
  }
  // A broker in Rust may come with longer tests in Python, so the starter's own files count before any amount of code.
  std::pair<bool, std::uintmax_t> best;
  std::string language;
  for (const Toolchain& each : starter_toolchains(course)) {
    const bool has_main = std::ranges::any_of(course.list("starters/" + each.language), [&](const fs::path& path) {
      std::error_code unreadable;
      return path.extension() == each.sources &&
             fs::exists(project / path.lexically_relative("starters/" + each.language), unreadable);
    });
    const std::pair evidence{has_main, bytes[each.sources]};
    if (each.sources.empty() || evidence <= best) continue;
    best = evidence;
    language = each.language;
  }
  return language;
}

std::string script_in(const fs::path& project, const std::string& name) {
  const fs::path script = project / name;
  std::error_code missing;
  return !fs::is_symlink(script.parent_path()) && fs::is_regular_file(fs::symlink_status(script, missing))
             ? read_file(script)
             : "";
}

std::string without_comments(const std::string& script) {
  std::string code;
  for (const std::string& line : split(script, '\n')) {
    if (line.find_first_not_of(" \t") != line.find('#')) code += line + "\n";
  }
  return code;
}

bool relies_on_toolchain(const fs::path& project, const Toolchain& toolchain) {
  std::string code = "\n";
  for (const char* name : {"your_program.sh", ".codecrafters/compile.sh", ".codecrafters/run.sh"})
    code += without_comments(script_in(project, name));
  std::ranges::replace_if(
      code, [](char letter) { return std::string_view("\n\t;&|()").find(letter) != std::string::npos; }, ' ');
  const auto has = [&](const std::string& text) { return code.find(text) != std::string::npos; };
  if (has(" PATH=") || has("_HOME=")) return false;
  return std::ranges::any_of(toolchain.programs, [&](const std::string& program) { return has(" " + program + " "); });
}

}  // namespace tester
