#include "tester/record/kafka_log.hpp"

#include <fmt/format.h>

#include "tester/text.hpp"

namespace tester {
namespace {

// From after `start` to the next of the characters in `ends`. Empty if the text has no `start`.
std::string text_after(const std::string& text, std::string_view start, const char* ends) {
  const std::size_t found = text.rfind(start);
  if (found == std::string::npos) return "";
  const std::size_t begin = found + start.size();
  return text.substr(begin, text.find_first_of(ends, begin) - begin);
}

}  // namespace

std::string cause_in_kafka_log(const std::string& log) {
  if (const std::string record = text_after(log, "Tried to apply FeatureLevelRecord", "\n"); !record.empty()) {
    return fmt::format("The stage's metadata log sets the feature {} to {}, which this Kafka does not have",
                       text_after(record, "name='", "'"), text_after(record, "featureLevel=", ")"));
  }
  if (const std::string setting = text_after(log, "ConfigException: ", "\n"); !setting.empty())
    return "It refuses its settings: " + setting;
  for (const char* mark : {"Exception: ", "Error: "}) {
    if (const std::string message = text_after(log, mark, "\n"); !message.empty()) return "It said: " + message;
  }
  return "";
}

std::string end_of_kafka_log(const std::string& log) {
  constexpr std::size_t frames_shown = 2;
  constexpr std::size_t longest_line = 400;
  std::string kept;
  std::size_t frames = 0;
  for (const std::string& line : split(log, '\n')) {
    frames = line.starts_with("\tat ") ? frames + 1 : 0;
    if (!line.empty() && frames <= frames_shown) kept += fmt::format("  | {}\n", line.substr(0, longest_line));
  }
  return last_lines(kept, 25);
}

}  // namespace tester
