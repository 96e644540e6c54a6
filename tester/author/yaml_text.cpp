#include "tester/author/yaml_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::size_t yaml_width = 120;

// Unquoted where it cannot be taken for a number, a keyword or punctuation. JSON's quoting is YAML's too.
std::string scalar_text(const Json& value) {
  constexpr std::string_view starts = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$";
  constexpr std::array<std::string_view, 5> keywords{"true", "false", "null", "Null", "NULL"};
  std::string text = plain_text(value);
  const bool is_plain = !text.empty() && starts.find(text[0]) != std::string_view::npos && text.back() != ' ' &&
                        text.find_first_not_of(std::string(starts) + "0123456789.- ") == std::string::npos &&
                        std::ranges::count(keywords, text) == 0;
  return is_plain ? text : to_text(value);
}

std::string key_text(const std::string& key) { return (parse_integer(key) ? key : scalar_text(key)) + ":"; }

std::string flow_text(const Json& value) {
  if (!value.is_structured()) return scalar_text(value);
  std::vector<std::string> members;
  for (const auto& item : value.items())
    members.push_back((value.is_object() ? key_text(item.key()) + " " : "") + flow_text(item.value()));
  return value.is_object() ? fmt::format("{{{}}}", fmt::join(members, ", "))
                           : fmt::format("[{}]", fmt::join(members, ", "));
}

std::string block_text(const Json& value, const std::string& indent) {
  std::string text;
  for (const auto& item : value.items()) {
    const std::string lead = indent + (value.is_object() ? key_text(item.key()) : "-");
    const std::string flow = flow_text(item.value());
    const bool fits = lead.size() + flow.size() < yaml_width && !indent.empty();
    if (fits || !item.value().is_structured() || item.value().empty()) {
      text += fmt::format("{} {}\n", lead, flow);
    } else if (value.is_object()) {
      text += lead + "\n" + block_text(item.value(), indent + "  ");
    } else {
      text += lead + block_text(item.value(), indent + "  ").substr(lead.size());
    }
  }
  return text;
}

}  // namespace

std::string yaml_text(const Json& mapping) { return block_text(mapping, ""); }

}  // namespace tester
