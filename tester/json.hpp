// JSON values, which is how the tester holds cases, fixtures and decoded messages.
#pragma once

#include <initializer_list>
#include <optional>

#include "protocol/bytes.hpp"
#include "protocol/reflect/value.hpp"
#include "tester/errors.hpp"

namespace tester {

using protocol::Bytes;
using protocol::ByteView;
using protocol::Json;
using protocol::object_with_room;
using protocol::path_below;
using protocol::to_text;

// Reads a mapping that somebody typed. A key that is not listed, or a value of the wrong type, is a RigError that
// starts with `where`. The mapping must outlive this.
class Mapping {
 public:
  Mapping(const Json& value, std::string where, std::initializer_list<std::string_view> keys);

  const std::string& where() const { return where_; }
  bool has(const std::string& key) const { return value_.contains(key); }

  // Null where the key is missing.
  const Json& operator[](const std::string& key) const;

  std::string text(const std::string& key) const;  // required
  std::string text_or(const std::string& key, const std::string& otherwise) const;
  std::optional<std::int64_t> number(const std::string& key) const;
  bool flag(const std::string& key, bool otherwise = false) const;

  // Each is empty where the key is missing. One value counts as a list of one.
  std::span<const Json> entries(const std::string& key) const;
  Json list(const std::string& key) const;  // a copy of the entries
  std::vector<std::string> texts(const std::string& key) const;
  Json mapping(const std::string& key) const;

  [[noreturn]] void refuse(const std::string& reason) const;

 private:
  const Json& value_;
  std::string where_;
};

// A string as it is; anything else as JSON.
std::string plain_text(const Json& value);

// Indented, but with whatever fits on a line kept on one, so that it reads well in a diff.
std::string readable_json(const Json& value);

}  // namespace tester
