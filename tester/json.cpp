#include "tester/json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tester {
namespace {

constexpr std::size_t readable_width = 110;

std::string readable_at(const Json& value, const std::string& indent) {
  if (!value.is_structured() || value.empty()) return to_text(value);
  std::vector<std::string> members;
  for (const auto& item : value.items()) {
    const std::string label = value.is_object() ? to_text(item.key()) + ": " : "";
    members.push_back(label + readable_at(item.value(), indent + "  "));
  }
  const std::string_view brackets = value.is_object() ? "{}" : "[]";
  std::string line = fmt::format("{}{}{}", brackets[0], fmt::join(members, ", "), brackets[1]);
  if (indent.size() + line.size() <= readable_width) return line;
  return fmt::format("{0}\n{1}  {2}\n{1}{3}", brackets[0], indent, fmt::join(members, ",\n  " + indent), brackets[1]);
}

}  // namespace

std::string plain_text(const Json& value) { return value.is_string() ? value.get<std::string>() : to_text(value); }

std::string readable_json(const Json& value) { return readable_at(value, "") + "\n"; }

}  // namespace tester
