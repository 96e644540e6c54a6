// Paths into a decoded message, such as Topics[0].Partitions[PartitionIndex=2].ErrorCode, and conditions on them.
#pragma once

#include "tester/json.hpp"

namespace tester {

// Every value that the path reaches. An array with no selector is passed through, unless the path ends at it.
std::vector<const Json*> select(const Json& root, std::string_view path);
std::vector<Json*> select(Json& root, std::string_view path);

// `conditions` maps paths to conditions, as docs/cases.md describes them.
bool all_hold(const Json& conditions, const Json& root);

// "Topics[0].Name" becomes "Topics.Name".
std::string without_indexes(std::string_view path);

struct FoundField {
  const protocol::FieldSchema* field = nullptr;
  std::string problem;  // why there is none, with the nearest right name
};

// The field that the path names. Its selectors are checked too. `owner` is what a problem calls the struct that has
// these fields.
FoundField look_up_path(std::span<const protocol::FieldSchema> fields, std::string_view owner, std::string_view path);
FoundField look_up_in_reply(protocol::ApiKey api, std::string_view path);

}  // namespace tester
