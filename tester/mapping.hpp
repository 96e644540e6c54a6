// Reads a mapping that somebody typed, and checks the type of each value that is asked for.
#pragma once

#include <initializer_list>

#include "tester/json.hpp"

namespace tester {

// Where the values lie, and what becomes of a mistake, is the subclass's to say. If it lets the reading go on, a wrong
// value is read as if it were missing.
class MappingReader {
 public:
  virtual ~MappingReader() = default;
  virtual bool has(std::string_view key) const = 0;

  std::string text(std::string_view key) const;  // required
  std::string text_or(std::string_view key, const std::string& otherwise) const;
  std::optional<std::int64_t> number(std::string_view key) const;
  bool flag(std::string_view key, bool otherwise = false) const;

  // Each is empty where the key is missing. One value counts as a list of one.
  Json list(std::string_view key) const;
  std::vector<std::string> texts(std::string_view key) const;
  Json mapping(std::string_view key) const;

 private:
  // Null where the key is missing.
  virtual Json value_of(std::string_view key) const = 0;

  // `found` is the wrong value as text, where it is worth showing.
  virtual void report_wrong_type(std::string_view key, const std::string& reason, const std::string& found) const = 0;
};

// Of JSON. A key that is not listed, or a value of the wrong type, is a RigError that starts with `where`.
class Mapping final : public MappingReader {
 public:
  // The value must outlive this.
  Mapping(const Json& value, std::string where, std::initializer_list<std::string_view> keys);

  const std::string& where() const { return where_; }
  bool has(std::string_view key) const override { return value_.contains(std::string(key)); }

  // Null where the key is missing.
  const Json& operator[](std::string_view key) const;

  // As `list`, without a copy.
  std::span<const Json> entries(std::string_view key) const;

  [[noreturn]] void refuse(const std::string& reason) const;

 private:
  Json value_of(std::string_view key) const override { return (*this)[key]; }
  void report_wrong_type(std::string_view /*key*/, const std::string& reason,
                         const std::string& /*found*/) const override {
    refuse(reason);
  }

  const Json& value_;
  std::string where_;
};

}  // namespace tester
