// Turns a file that a person has saved or pasted into text that a parser can read.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace protocol {

struct NotText : std::runtime_error {
  explicit NotText(std::size_t at_line)
      : std::runtime_error("this is not text in UTF-8. Save the file as UTF-8"), line(at_line) {}

  std::size_t line;  // counted from 1
};

// What nobody can see in an editor makes no difference to the result: every line ends in a line feed alone, a no-break
// space is a plain one, and characters without width are gone. Throws NotText unless it is UTF-8 without a zero byte.
std::string decode_text(std::string_view saved);

}  // namespace protocol
