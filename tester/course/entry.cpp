#include "tester/course/entry.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/text.hpp"

namespace tester {

Entry::Entry(const YamlNode& node, Where where, std::initializer_list<std::string_view> keys)
    : node_(node), where_(std::move(where)), is_sound_(node.is_mapping()) {
  constexpr std::size_t most_listed_keys = 12;
  // One that is missing could not be read, which has been said.
  if (!node.is_mapping() && node.kind != YamlNode::Kind::missing) {
    const std::string found = node.is_list() ? "a list" : node.is_null() ? "nothing" : to_text(node.scalar);
    where_.report(node.line, "expected keys and values, not " + found);
  }
  for (const YamlNode& member : node.items()) {
    if (std::ranges::find(keys, member.key) != keys.end()) continue;
    is_sound_ = false;
    std::string help = suggestion(member.key, {keys.begin(), keys.end()});
    if (help.empty() && keys.size() <= most_listed_keys)
      help = fmt::format(" The keys here are {}.", fmt::join(keys, ", "));
    if (member.key == "each" || member.key == "do") help = R"( A loop has both "each" and "do".)";
    where_.report(member.key_line, fmt::format("unknown key \"{}\".{}", member.key, help));
  }
}

std::string Entry::text(std::string_view key) const {
  const Json& value = node_[key].scalar;
  if (!value.is_null()) return plain_text(value);
  if (has(key)) {
    report(key, fmt::format("\"{}\" needs some text", key));
  } else {
    report_lack(fmt::format("\"{}\" is missing", key));
  }
  return "";
}

std::optional<std::int64_t> Entry::number(std::string_view key) const {
  if (node_[key].scalar.is_number_integer()) return node_[key].scalar.get<std::int64_t>();
  if (has(key)) report(key, fmt::format("\"{}\" needs a whole number, not {}", key, to_text(node_[key].json())));
  return std::nullopt;
}

bool Entry::flag(std::string_view key, bool otherwise) const {
  if (node_[key].scalar.is_boolean()) return node_[key].scalar.get<bool>();
  if (has(key)) report(key, fmt::format("\"{}\" needs true or false, not {}", key, to_text(node_[key].json())));
  return otherwise;
}

Json Entry::list(std::string_view key) const {
  Json all = Json::array();
  for (const YamlNode& entry : node_[key].entries()) all.push_back(entry.json());
  return all;
}

std::vector<std::string> Entry::texts(std::string_view key) const {
  std::vector<std::string> all;
  for (const YamlNode& entry : node_[key].entries()) all.push_back(entry.text());
  return all;
}

std::span<const YamlNode> Entry::items(std::string_view key) const {
  const YamlNode& value = node_[key];
  if (!value.is_null() && !value.is_mapping()) report(key, fmt::format("\"{}\" needs keys and values", key));
  return value.items();
}

void Entry::report(std::string_view key, const std::string& reason) const {
  where_.report(has(key) ? node_[key].line : node_.line, reason);
}

void Entry::report_lack(const std::string& reason) const {
  if (is_sound_) where_.report(node_.line, reason);
}

}  // namespace tester
