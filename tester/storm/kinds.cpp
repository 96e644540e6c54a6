#include "tester/storm/kinds.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/text.hpp"

namespace tester::storms {

#define ENTRY(storm) StormKind storm();
#include "storms.inc"
#undef ENTRY

namespace {

std::vector<std::string> storm_names() {
  return {
#define ENTRY(storm) replaced(#storm, "_", "-"),
#include "storms.inc"
#undef ENTRY
  };
}

// Empty if the value will do.
std::string parameter_mistake(const StormKind& kind, const std::string& key, const Json& value) {
  std::vector<std::string> known = kind.name_lists;
  for (const StormNumber& number : kind.numbers) {
    known.push_back(number.name);
    if (number.name != key) continue;
    if (value.is_number_integer() && value >= number.least && value <= number.most) return "";
    return fmt::format("\"{}\" needs a number from {} to {}", key, number.least, number.most);
  }
  if (std::ranges::count(known, key) == 0)
    return fmt::format("this storm has no parameter \"{}\". It has: {}", key, fmt::join(known, ", "));
  const bool is_list = value.is_array() && !value.empty() && std::ranges::all_of(value, &Json::is_string);
  return is_list ? "" : fmt::format("\"{}\" needs a list of names, such as [$group.a, $group.b]", key);
}

}  // namespace

std::optional<StormKind> find_storm(const std::string& name) {
#define ENTRY(storm) \
  if (name == replaced(#storm, "_", "-")) return storm();
#include "storms.inc"
#undef ENTRY
  return std::nullopt;
}

std::vector<std::pair<std::string, std::string>> mistakes_in(const StormStep& step) {
  const std::optional<StormKind> kind = find_storm(step.name);
  if (!kind) return {{"", fmt::format("there is no storm \"{}\".{}", step.name, suggestion(step.name, storm_names()))}};
  std::vector<std::pair<std::string, std::string>> mistakes;
  for (const auto& item : step.parameters.items()) {
    if (std::string mistake = parameter_mistake(*kind, item.key(), item.value()); !mistake.empty())
      mistakes.emplace_back(item.key(), std::move(mistake));
  }
  for (const std::string& list : kind->name_lists) {
    if (!step.parameters.contains(list)) mistakes.emplace_back("", fmt::format("this storm needs \"{}\"", list));
  }
  // The loader knows no storm, and must see from the step alone that its case needs a launch to itself.
  for (const StormNumber& number : kind->numbers) {
    if (number.name == StormStep::restarts_key && number.usual > 0 && !step.parameters.contains(number.name))
      mistakes.emplace_back("", fmt::format("this storm needs \"{}\"", number.name));
  }
  return mistakes;
}

}  // namespace tester::storms
