// The files that cmake/embed_course.py packed into this program.
#pragma once

#include <span>
#include <string_view>

namespace tester {

struct EmbeddedFile {
  std::string_view path;  // from the checkout's root
  std::string_view content;
};

// Sorted by path.
std::span<const EmbeddedFile> embedded_files();

}  // namespace tester
