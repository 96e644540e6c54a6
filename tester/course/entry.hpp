// Reads a mapping of a course's file. A key that is not listed, or a value of the wrong type, is noted as a mistake
// with its line, and the value is then read as if it were missing.
#pragma once

#include "tester/course/yaml.hpp"

namespace tester {

class Entry {
 public:
  // The node must outlive this.
  Entry(const YamlNode& node, Where where, std::initializer_list<std::string_view> keys);

  const Where& where() const { return where_; }
  bool has(std::string_view key) const { return node_.has(key); }
  const YamlNode& operator[](std::string_view key) const { return node_[key]; }

  std::string text(std::string_view key) const;  // required
  std::string text_or(std::string_view key, const char* otherwise) const { return has(key) ? text(key) : otherwise; }
  std::optional<std::int64_t> number(std::string_view key) const;
  bool flag(std::string_view key, bool otherwise = false) const;

  // Each is empty where the key is missing. One value counts as a list of one.
  Json list(std::string_view key) const;
  std::vector<std::string> texts(std::string_view key) const;
  std::span<const YamlNode> items(std::string_view key) const;
  Json mapping(std::string_view key) const { return items(key).empty() ? Json::object() : node_[key].json(); }

  // On the line of that key's value.
  void report(std::string_view key, const std::string& reason) const;

  // Of something that is missing. It goes unsaid after an unknown key, which is most likely that thing misspelt.
  void report_lack(const std::string& reason) const;

 private:
  const YamlNode& node_;
  Where where_;
  bool is_sound_ = true;
};

}  // namespace tester
