// A value in a YAML file that knows its line, and refuses to be read as anything but what it is.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

// NOLINTNEXTLINE(readability-identifier-naming): yaml-cpp's own name
namespace YAML {
class Node;
}

namespace broker::faults {

constexpr std::size_t max_script_bytes = 1U << 20U;

// Aliases let a small file stand for a huge one, so the values that are read are counted too.
constexpr std::size_t max_script_values = 100'000;

// Every call throws ScriptError, with the line, if the value is not of the kind asked for.
class ScriptValue {
 public:
  using Fields = std::map<std::string, ScriptValue, std::less<>>;

  static ScriptValue parse(std::string_view text, const std::string& file_name);

  int line() const { return line_; }
  bool is_text() const;

  std::string text() const;
  bool flag() const;
  std::int64_t number(std::int64_t least, std::int64_t most) const;
  bool is_number() const;

  // The text's place among `words`. `what` is what they are, as in "error".
  std::size_t one_of(std::span<const std::string_view> words, std::string_view what) const;

  // A single value is a list of one, and no value is an empty list or mapping.
  std::vector<ScriptValue> list() const;
  Fields mapping() const;
  Fields fields(std::initializer_list<std::string_view> keys) const;

  [[noreturn]] void refuse(std::string_view why) const;

 private:
  struct Source;

  ScriptValue(std::shared_ptr<Source> source, const YAML::Node& node, std::string key, int line);

  std::shared_ptr<Source> source_;
  std::shared_ptr<const YAML::Node> node_;
  std::string key_;  // under which it stands
  int line_;
};

// Null if the mapping lacks the key.
const ScriptValue* field(const ScriptValue::Fields& fields, std::string_view key);

}  // namespace broker::faults
