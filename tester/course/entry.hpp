// Reads a mapping of a course's file. A key that is not listed, or a value of the wrong type, is noted as a mistake
// with its line, and the value is then read as if it were missing.
#pragma once

#include "tester/course/yaml.hpp"
#include "tester/mapping.hpp"

namespace tester {

class Entry final : public MappingReader {
 public:
  // The node must outlive this.
  Entry(const YamlNode& node, Where where, std::initializer_list<std::string_view> keys);

  const Where& where() const { return where_; }
  bool has(std::string_view key) const override { return node_.has(key); }
  const YamlNode& operator[](std::string_view key) const { return node_[key]; }

  // The members of a mapping, with their lines. Empty where the key is missing.
  std::span<const YamlNode> items(std::string_view key) const;

  // On the line of that key's value.
  void report(std::string_view key, const std::string& reason) const;

  // Of something that is missing. It goes unsaid after an unknown key, which is most likely that thing misspelt.
  void report_lack(const std::string& reason) const;

 private:
  Json value_of(std::string_view key) const override { return node_[key].json(); }
  void report_wrong_type(std::string_view key, const std::string& reason, const std::string& found) const override;

  const YamlNode& node_;
  Where where_;
  bool is_sound_ = true;
};

}  // namespace tester
