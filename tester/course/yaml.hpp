// YAML, read as JSON values, or as nodes that know their lines.
#pragma once

#include "tester/course/mistakes.hpp"
#include "tester/json.hpp"

namespace tester {

// What an alias, a merge or a loop copies keeps the line on which it was written.
struct YamlNode {
  enum class Kind { missing, scalar, list, mapping };

  Kind kind = Kind::missing;
  int line = 0;
  Json scalar{};  // unquoted whole numbers, true, false and null have their types; all else is text
  std::vector<YamlNode> members{};

  // Of a mapping's member.
  std::string key{};
  int key_line = 0;

  bool is_list() const { return kind == Kind::list; }
  bool is_mapping() const { return kind == Kind::mapping; }
  bool is_null() const { return !is_list() && !is_mapping() && scalar.is_null(); }
  bool has(std::string_view name) const { return (*this)[name].kind != Kind::missing; }
  const YamlNode& operator[](std::string_view name) const;

  // Replaces the member that has the same key, if there is one.
  void set(YamlNode member);

  // One value counts as a list of one.
  std::span<const YamlNode> entries() const;

  // The members of a mapping; none of anything else.
  std::span<const YamlNode> items() const { return is_mapping() ? std::span(members) : std::span<const YamlNode>(); }
  std::vector<std::string> keys() const;

  Json json() const;
  std::string text() const { return plain_text(json()); }
};

// `<<` merges a mapping in. After a syntax error, the node is missing.
YamlNode read_yaml(const std::string& text, const Where& where);

// A syntax error or a repeated key is a RigError that names the file and line.
Json parse_yaml(const std::string& text, const std::string& file);

// A file of `key: value` lines, with nothing nested.
struct YamlLine {
  std::string key;
  std::string value;
  int line;
};
std::vector<YamlLine> parse_flat_yaml(const std::string& text, const std::string& file);

}  // namespace tester
