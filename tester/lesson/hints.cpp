#include "tester/lesson/hints.hpp"

#include <algorithm>

#include "protocol/number.hpp"

namespace tester {

fs::path workspace_around(const fs::path& start) {
  for (fs::path place = fs::absolute(start); place.has_relative_path(); place = place.parent_path()) {
    std::error_code unreadable;
    if (fs::exists(place / "your_program.sh", unreadable) || fs::exists(place / ".brokerlab", unreadable)) return place;
  }
  return start;
}

std::size_t take_hint(const fs::path& workspace, const std::string& slug, std::size_t available) {
  const fs::path file = workspace / ".brokerlab" / "hints" / slug;
  // A damaged file counts as none: the worst that follows is a hint seen again.
  const std::string saved = fs::exists(file) ? read_file(file) : "";
  const auto seen = protocol::parse_number<std::size_t>(saved.substr(0, saved.find_first_of("\r\n"))).value_or(0);
  if (seen >= available) return available;
  replace_file(file, std::to_string(seen + 1) + "\n");
  return seen + 1;
}

}  // namespace tester
