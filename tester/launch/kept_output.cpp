#include "tester/launch/kept_output.hpp"

#include <algorithm>
#include <set>
#include <span>

namespace tester {
namespace {

constexpr std::size_t lines_of_an_error = 6;
constexpr std::size_t max_error_bytes = 2'000;

// What a runtime says at the head of a stack trace.
constexpr std::string_view crash_marks[] = {
    "Exception in thread",  // Java, Kotlin
    "Caused by: ",          // the same, for the root of a chain
    "Unhandled exception",  // C#
    "panic: ",              // Go, Zig
    "fatal error: ",        // Go
    "SIGSEGV: ",            // Go
    "panicked at ",         // Rust
    ":in `",                // Ruby
    ":in '",                // Ruby from 3.4
    "** (",                 // Elixir
    "Sanitizer: ",          // C, C++
    "terminate called",     // C++
};

// Node, Python, compilers and linkers. A broker's own log may have these too, so they count only if there is no crash.
constexpr std::string_view error_marks[] = {
    "Error: ", "Error [", "Exception", "error: ", "error[", ": error ", ".go:", "undefined reference"};

std::size_t end_of_line(std::string_view text, std::size_t position) {
  return std::min(text.find('\n', position), text.size() - 1) + 1;
}

// Where each line with one of the marks starts. A frame may have one in a function's name, but frames are indented.
std::set<std::size_t> lines_with(std::span<const std::string_view> marks, std::string_view text) {
  std::set<std::size_t> starts;
  for (const std::string_view mark : marks) {
    for (std::size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark, end_of_line(text, at))) {
      const std::size_t start = text.rfind('\n', at) + 1;  // 0 in the first line
      if (text[start] != ' ' && text[start] != '\t') starts.insert(start);
    }
  }
  return starts;
}

// A compiler's first error causes the others. A program's last error is what ended it, or the root of a chain.
std::set<std::size_t> first_and_last_error(std::string_view text) {
  std::set<std::size_t> starts = lines_with(crash_marks, text);
  if (starts.empty()) starts = lines_with(error_marks, text);
  if (starts.empty()) return {};
  return {*starts.begin(), *starts.rbegin()};
}

}  // namespace

std::string errors_and_tail(std::string_view output, std::size_t tail) {
  std::string kept;
  std::size_t done = 0;
  const auto keep = [&](std::size_t begin, std::size_t end) {
    if (begin > done && !kept.empty()) {
      if (!kept.ends_with('\n')) kept += '\n';
      if (!kept.ends_with("\n…\n")) kept += "…\n";
    }
    begin = std::max(begin, done);
    done = std::max(begin, end);
    kept += output.substr(begin, done - begin);
  };
  for (const std::size_t start : first_and_last_error(output)) {
    if (start >= tail) break;
    std::size_t end = start;
    for (std::size_t line = 0; line < lines_of_an_error; ++line) end = end_of_line(output, end);
    keep(start, std::min(end, start + max_error_bytes));
  }
  keep(tail, output.size());
  return kept;
}

std::string kept_output(std::string_view output) {
  if (output.size() <= kept_output_bytes) return std::string(output);
  constexpr std::size_t room_for_errors = 3 * max_error_bytes;
  const std::size_t tail = output.size() - (kept_output_bytes - room_for_errors);
  // Half a frame would no longer be indented, so the cut is between lines, unless they are very long.
  const std::size_t next_line = end_of_line(output, tail);
  return errors_and_tail(output, next_line - tail < max_error_bytes ? next_line : tail);
}

}  // namespace tester
