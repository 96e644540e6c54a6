// What is running just now, on a terminal.
#pragma once

#include <fmt/format.h>
#include <unistd.h>

namespace tester {

// A line that is overwritten. Only a carriage return is used, which every terminal knows.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { show(""); }

  void show(const std::string& text) {
    if (::isatty(STDOUT_FILENO) != 0 && (width_ > 0 || !text.empty())) {
      std::fputs(fmt::format("{:<{}}\r", text, width_).c_str(), stdout);
    }
    width_ = text.size();
    std::fflush(stdout);
  }

 private:
  std::size_t width_ = 0;
};

}  // namespace tester
