#include "tester/grade/nobody.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "tester/errors.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr int nobody = 65'534;

std::string search_path() {
  const char* path = std::getenv("PATH");
  return path != nullptr ? path : "/usr/bin:/bin";
}

}  // namespace

void give_to_nobody(const fs::path& directory) {
  const auto give = [](const fs::path& path) {
    if (::lchown(path.c_str(), nobody, nobody) != 0)
      throw std::system_error(errno, std::generic_category(), path.string());
  };
  for (const auto& entry : fs::recursive_directory_iterator(directory)) give(entry.path());
  give(directory);
}

// setpriv is named in full, since PATH may have a directory that the submission can write.
std::vector<std::string> as_nobody() {
  const std::vector<fs::path> found = installed_programs("setpriv");
  if (found.empty()) throw RigError("running submissions as nobody needs setpriv, which comes with util-linux");
  return {found.front(),
          fmt::format("--reuid={}", nobody),
          fmt::format("--regid={}", nobody),
          "--clear-groups",
          "--no-new-privs",
          "--pdeathsig=keep"};
}

bool is_open_to_all(const fs::path& directory) {
  for (fs::path folder = fs::canonical(directory); folder.has_relative_path(); folder = folder.parent_path()) {
    if ((fs::status(folder).permissions() & fs::perms::others_exec) == fs::perms::none) return false;
  }
  return true;
}

std::vector<fs::path> installed_programs(const std::string& name) {
  std::vector<fs::path> found;
  for (const fs::path directory : split(search_path() + ":/usr/local/bin:/usr/bin", ':')) {
    std::error_code unreadable;
    if (directory.is_absolute() && fs::is_regular_file(directory / name, unreadable))
      found.push_back(fs::canonical(directory / name));
  }
  return found;
}

std::vector<std::string> submission_environment() {
  std::vector<std::string> variables{"PATH=" + search_path(), "LANG=C.UTF-8"};
  if (const char* vcpkg = std::getenv("VCPKG_ROOT")) variables.push_back(std::string("VCPKG_ROOT=") + vcpkg);
  return variables;
}

}  // namespace tester
