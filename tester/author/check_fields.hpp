// Checks what a case writes for a message's fields against the schema: names, types and ranges.
#pragma once

#include "tester/author/check_symbols.hpp"

namespace tester {

class FieldCheck {
 public:
  FieldCheck(const SymbolCheck& symbols, Where where, protocol::Version version)
      : symbols_(symbols), where_(std::move(where)), version_(version) {}

  // `owner` is what a mistake calls the struct.
  void check_struct(std::span<const protocol::FieldSchema> fields, std::string_view owner, const YamlNode& value) const;
  void check_field(const protocol::FieldSchema& field, const YamlNode& value) const;

  // Of what a path finds, which in an array may be one entry.
  void check_found(const protocol::FieldSchema& field, const YamlNode& value) const;
  void check_condition(const protocol::FieldSchema& field, const YamlNode& condition) const;

 private:
  void check_entry(const protocol::FieldSchema& field, const YamlNode& value) const;
  void check_scalar(const protocol::FieldSchema& field, const YamlNode& value) const;
  void check_tags(const YamlNode& tags) const;

  const SymbolCheck& symbols_;
  Where where_;
  protocol::Version version_;
};

// Reports a value that is there, and is no whole number from `least` to `most`. `what` is what the mistake calls it.
// False if it did.
bool check_range(const YamlNode& value, std::string_view what, std::int64_t least, std::int64_t most,
                 const Where& where);

}  // namespace tester
