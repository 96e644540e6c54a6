#include "tester/lesson/hints.hpp"

#include <algorithm>
#include <charconv>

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
  std::size_t seen = 0;
  std::from_chars(saved.data(), saved.data() + saved.size(), seen);
  if (seen >= available) return available;
  replace_file(file, std::to_string(seen + 1) + "\n");
  return seen + 1;
}

}  // namespace tester
