// A decoded message on one line, with only the fields that matter:
//
//     group "red-fox", "amber-otter" [partition 0: CommittedOffset 3; partition 1: CommittedOffset 8]
#pragma once

#include <functional>

#include "tester/identity/symbols.hpp"

namespace tester {

// A field, as it stands in a message.
struct FieldAt {
  const protocol::FieldSchema& schema;
  const std::string& path;  // with indexes
  const Json& value;
  const Json& beside;  // the struct that holds it
};

struct GistOptions {
  std::function<bool(const FieldAt&)> matters;
  std::string focus;                             // the path of a field that is shown in any case, however long its list
  std::function<bool(const FieldAt&)> may_sort;  // a list of structs; if empty, none
};

// Empty if nothing matters.
std::string gist_of(const protocol::MessageSchema& schema, const Json& body, const Symbols& symbols,
                    const GistOptions& options);

// Whether the field says which topic, partition, group or member its struct is about.
bool is_key_field(std::string_view name);

// Whether the name is one of these, which stand between spaces.
bool is_named_in(std::string_view names, std::string_view name);

}  // namespace tester
