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
      help = fmt::format(" The keys here are {}.", fmt::join(keys.begin(), keys.end(), ", "));
    if (member.key == "each" || member.key == "do") help = R"( A loop has both "each" and "do".)";
    where_.report(member.key_line, fmt::format("unknown key \"{}\".{}", member.key, help));
  }
}

std::span<const YamlNode> Entry::items(std::string_view key) const {
  if (!node_[key].is_mapping()) mapping(key);  // for its mistake
  return node_[key].items();
}

void Entry::report_wrong_type(std::string_view key, const std::string& reason, const std::string& found) const {
  if (!has(key)) return report_lack(fmt::format("\"{}\" is missing", key));
  report(key, found.empty() ? reason : fmt::format("{}, not {}", reason, found));
}

void Entry::report(std::string_view key, const std::string& reason) const {
  where_.report(has(key) ? node_[key].line : node_.line, reason);
}

void Entry::report_lack(const std::string& reason) const {
  if (is_sound_) where_.report(node_.line, reason);
}

}  // namespace tester
