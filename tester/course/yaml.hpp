// YAML, read as JSON values.
#pragma once

#include "tester/json.hpp"

namespace tester {

// Unquoted whole numbers, true, false and null get their types; all else is text. `<<` merges a mapping in.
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
