#include "tester/grade/intake/mending.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <set>

#include "tester/grade/intake/copy.hpp"
#include "tester/grade/language.hpp"
#include "tester/launch/own_programs.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::string_view elf_magic = "\177ELF";

// Enough to tell a script, and the kind of a compiled program.
std::string first_bytes_of(const fs::path& file) {
  std::string start(20, '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), static_cast<std::streamsize>(start.size()));
  return start;
}

// "Mach-O" for macOS, or "ELF" and the processor for Linux. Empty for a file that is no compiled code.
std::string system_of(const std::string& start) {
  if (start.starts_with("\xcf\xfa\xed\xfe")) return "Mach-O";
  return start.starts_with(elf_magic) ? "ELF" + start.substr(18, 2) : "";
}

bool is_script(const fs::path& file, std::string_view start) {
  if (start.starts_with(byte_order_mark)) start.remove_prefix(byte_order_mark.size());
  return file.extension() == ".sh" || (start.starts_with("#!") && !start.starts_with("#!["));  // the last is Rust
}

bool is_makefile(const fs::path& file) {
  return file.filename() == "Makefile" || file.filename() == "makefile" || file.extension() == ".mk";
}

// False if there was nothing to change. A script may carry a program inside it, and is then left alone.
bool save_as_on_unix(const fs::path& file) {
  const std::string saved = read_file(file);
  const std::string text =
      replaced(saved.substr(saved.starts_with(byte_order_mark) ? byte_order_mark.size() : 0), "\r\n", "\n");
  if (text == saved || text.find('\0') != std::string::npos) return false;
  const fs::file_time_type written = fs::last_write_time(file);
  write_file(file, text);
  fs::last_write_time(file, written);
  return true;
}

std::string first_of(const std::set<fs::path>& files) {
  const std::string first = *files.begin();
  return files.size() == 1 ? first : fmt::format("{} and {}", first, counted(files.size() - 1, "other file"));
}

void write_script(const fs::path& file, std::string_view text) {
  write_file(file, text);
  fs::permissions(file, fs::perms::owner_exec, fs::perm_options::add);
}

}  // namespace

std::string mend_files(const fs::path& project) {
  static const std::string own_system = system_of(first_bytes_of(own_executable()));
  std::set<fs::path> from_windows;
  std::set<fs::path> foreign;
  for (const auto& entry : fs::recursive_directory_iterator(project)) {
    if (!is_plain_file(entry)) continue;
    const fs::path inside = entry.path().lexically_relative(project);
    const std::string start = first_bytes_of(entry);
    const std::string system = system_of(start);
    if (!system.empty() && system != own_system) foreign.insert(inside);
    if (is_script(inside, start) || !system.empty())
      fs::permissions(entry, fs::perms::owner_exec, fs::perm_options::add);
    if ((is_script(inside, start) || is_makefile(inside)) && save_as_on_unix(entry)) from_windows.insert(inside);
  }
  for (const fs::path& file : foreign) fs::remove(project / file);
  std::string said;
  if (!from_windows.empty()) said += fmt::format("Windows' way of saving was undone in {}.\n", first_of(from_windows));
  if (!foreign.empty()) said += fmt::format("What was built for another system was left out: {}.\n", first_of(foreign));
  return said;
}

std::string restore_launch_scripts(const fs::path& project, const CourseFiles& course) {
  const fs::path folder = project / ".codecrafters";
  const fs::file_status status = fs::symlink_status(folder);
  if (fs::exists(status) && !(fs::is_directory(status) && fs::is_empty(folder))) return "";
  const std::string script = script_in(project, "your_program.sh");
  // CodeCrafters' script holds both, and would build the project within the time that a broker has to start.
  const std::size_t run = script.find("\n# Copied from .codecrafters/run.sh");
  if (run != std::string::npos && script.find("\n# Copied from .codecrafters/compile.sh") < run) {
    write_script(folder / "compile.sh", script.substr(0, run + 1));
    write_script(folder / "run.sh", script.substr(0, script.find('\n')) + script.substr(run));
    return "Its .codecrafters/ was missing, and was made from your_program.sh.";
  }
  if (without_comments(script).find(".codecrafters/") == std::string::npos) return "";
  const std::string language = language_of(project, course);
  if (language.empty())
    throw Unclear("Its your_program.sh needs .codecrafters/, which is missing, and no starter is in its language.");
  for (const std::string& path : course.list(fmt::format("starters/{}/.codecrafters", language)))
    write_script(folder / fs::path(path).filename(), course.read(path));
  return fmt::format("Its .codecrafters/ was missing, so that of the {} starter was used.", language);
}

}  // namespace tester
