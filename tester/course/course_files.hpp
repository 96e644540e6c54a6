// The course's files: those packed into this program, those of a checkout, or a teacher's on top of the packed ones.
#pragma once

#include <optional>
#include <vector>

#include "tester/files.hpp"

namespace tester {

constexpr const char* definition_file = "course-definition.yml";

// Paths are relative to the course's root, with forward slashes.
class CourseFiles {
 public:
  // An empty path means the embedded course. Any other is the DIR of --course.
  explicit CourseFiles(fs::path checkout = {});

  const fs::path& checkout() const { return checkout_; }

  // True if the folder's definition says `extends: brokerlab`. What it lacks then comes from the embedded course.
  bool is_addition() const { return is_addition_; }

  // True if the file lies in the folder.
  bool has_own(const std::string& path) const;

  // As a message names it, so that an editor finds it.
  std::string shown_path(const std::string& path) const { return (checkout_ / path).lexically_normal().string(); }

  bool exists(const std::string& path) const;
  std::string read(const std::string& path) const;

  // Every file below the folder, sorted.
  std::vector<std::string> list(const std::string& folder) const;

 private:
  bool uses_embedded() const { return checkout_.empty() || is_addition_; }

  fs::path checkout_;
  bool is_addition_ = false;
};

}  // namespace tester
