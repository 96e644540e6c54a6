#include "tester/course/course_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tester/course/embedded.hpp"
#include "tester/errors.hpp"

namespace tester {
namespace {

const EmbeddedFile* find_embedded(std::string_view path) {
  const auto files = embedded_files();
  const auto found = std::ranges::lower_bound(files, path, {}, &EmbeddedFile::path);
  return found != files.end() && found->path == path ? &*found : nullptr;
}

}  // namespace

CourseFiles::CourseFiles(fs::path checkout) : checkout_(std::move(checkout)) {
  if (!exists("course-definition.yml")) {
    throw RigError(fmt::format("{} is not a brokerlab checkout: it has no course-definition.yml", checkout_.string()));
  }
}

bool CourseFiles::exists(const std::string& path) const {
  return checkout_.empty() ? find_embedded(path) != nullptr : fs::is_regular_file(checkout_ / path);
}

std::string CourseFiles::read(const std::string& path) const {
  if (!checkout_.empty()) return read_file(checkout_ / path);
  const EmbeddedFile* file = find_embedded(path);
  if (file == nullptr) throw RigError(fmt::format("the course has no file {}", path));
  return std::string(file->content);
}

std::vector<std::string> CourseFiles::list(const std::string& folder) const {
  std::vector<std::string> paths;
  if (checkout_.empty()) {
    for (const EmbeddedFile& file : embedded_files()) {
      if (file.path.starts_with(folder + "/")) paths.emplace_back(file.path);
    }
  } else if (fs::is_directory(checkout_ / folder)) {
    for (const auto& entry : fs::recursive_directory_iterator(checkout_ / folder)) {
      if (entry.is_regular_file())
        paths.push_back(folder + "/" + entry.path().lexically_relative(checkout_ / folder).string());
    }
    std::ranges::sort(paths);
  }
  return paths;
}

}  // namespace tester
