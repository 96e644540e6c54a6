// Colour and width, for output that may go to a terminal.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace tester {

// Only on a terminal that is not dumb, and only if NO_COLOR is unset or empty.
bool wants_colour(std::FILE* stream);

// 80 if the stream is no terminal.
std::size_t terminal_columns(std::FILE* stream);

// Without colour, each gives its text as it is.
struct Paint {
  bool colour = false;

  std::string with(std::string_view code, std::string_view text) const;
  std::string bold(std::string_view text) const { return with("1", text); }
  std::string dim(std::string_view text) const { return with("2", text); }
  std::string red(std::string_view text) const { return with("31", text); }
  std::string green(std::string_view text) const { return with("32", text); }
  std::string yellow(std::string_view text) const { return with("33", text); }
  std::string cyan(std::string_view text) const { return with("36", text); }
};

}  // namespace tester
