#include "tester/report/broker_output.hpp"

#include <fmt/format.h>

#include "tester/launch/kept_output.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::size_t excerpt_tail_lines = 10;
constexpr std::size_t excerpt_line_bytes = 200;

}  // namespace

std::string output_excerpt(const std::string& output) {
  const std::string whole = last_lines(replaced(output, "\r\n", "\n"), output.size() + 1);
  return errors_and_tail(whole, whole.size() - last_lines(whole, excerpt_tail_lines).size());
}

std::string output_text(const std::string& output) {
  if (output.empty()) return "";
  std::string text = "\n  From the broker's output:\n";
  for (const std::string& line : split(output_excerpt(output), '\n')) {
    text += fmt::format("  | {}{}\n", printable(line.substr(0, excerpt_line_bytes)),
                        line.size() > excerpt_line_bytes ? "…" : "");
  }
  return text;
}

}  // namespace tester
