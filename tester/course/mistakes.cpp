#include "tester/course/mistakes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "tester/errors.hpp"
#include "tester/text.hpp"

namespace tester {

void Mistakes::add(const std::string& file, int line, const std::string& place, const std::string& reason) {
  places_.try_emplace({file, std::max(line, 1), reason}, place);
}

std::vector<std::string> Mistakes::lines() const {
  std::vector<std::string> all;
  for (const auto& [mistake, place] : places_) {
    const auto& [file, line, reason] = mistake;
    const std::string text = fmt::format("{}:{}: {}{}{}", file, line, place, place.empty() ? "" : ": ", reason);
    all.push_back(spelt_on_one_line(text));
  }
  return all;
}

void Mistakes::throw_if_any() const {
  if (places_.empty()) return;
  throw RigError(fmt::format("{} in the course:\n{}", counted(count(), "mistake"), fmt::join(lines(), "\n")));
}

}  // namespace tester
