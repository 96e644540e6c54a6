// The course's files: those packed into this program, or those of a checkout (--course DIR).
#pragma once

#include <optional>
#include <vector>

#include "tester/files.hpp"

namespace tester {

// Paths are relative to the checkout's root, with forward slashes.
class CourseFiles {
 public:
  // An empty path means the embedded course.
  explicit CourseFiles(fs::path checkout = {});

  const fs::path& checkout() const { return checkout_; }

  bool exists(const std::string& path) const;
  std::string read(const std::string& path) const;

  // Every file below the folder, sorted.
  std::vector<std::string> list(const std::string& folder) const;

 private:
  fs::path checkout_;
};

}  // namespace tester
