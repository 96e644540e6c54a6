// Edits of a decoded message, for mistakes of meaning.
#include <algorithm>

#include "protocol/record_batch.hpp"
#include "tester/course/paths.hpp"
#include "tests/faulty/proxy/edits.hpp"

namespace faulty {
namespace {

// Keeps the first or the last few.
template <class List>
void shorten(List& list, const Json& edit) {
  const bool from_front = edit.contains("first");
  const auto kept = std::min(edit.at(from_front ? "first" : "last").get<std::ptrdiff_t>(), std::ssize(list));
  list = from_front ? List(list.begin(), list.begin() + kept) : List(list.end() - kept, list.end());
}

void keep_some(Json& field, const Json& edit) {
  if (field.is_array()) return shorten(field.get_ref<Json::array_t&>(), edit);
  if (field.is_null()) return;
  const Bytes records = hex_bytes(field);
  ByteView rest = records;
  std::vector<ByteView> batches;
  while (const auto batch = protocol::take_batch(rest)) batches.push_back(*batch);
  shorten(batches, edit);
  std::string hex;
  for (const ByteView batch : batches) hex += protocol::to_hex(batch);
  field = hex;
}

// A field that is not there is encoded with its default.
void sweep(Json& value, const Json& doomed) {
  if (!value.is_structured()) return;
  for (auto member = value.begin(); member != value.end();) {
    if (*member == doomed) {
      member = value.erase(member);
    } else {
      sweep(*member++, doomed);
    }
  }
}

void drop_all(const std::vector<Json*>& fields, Json& root) {
  const Json doomed = Json::binary({});  // no message holds such a value
  for (Json* field : fields) *field = doomed;
  sweep(root, doomed);
}

// Children come before their parents, so that editing one leaves the rest where they are.
void collect(Json& value, const std::string& name, std::vector<Json*>& found) {
  if (!value.is_structured()) return;
  for (const auto& member : value.items()) {
    if (member.key() == "Request" || member.key() == "Header") continue;
    collect(member.value(), name, found);
    if (value.is_object() && (name == "*" || member.key() == name)) found.push_back(&member.value());
  }
}

// "*.Name" is that field at any depth of the body, and "*.*" is every field.
std::vector<Json*> fields_at(Json& root, const std::string& path, const Json& excepted_values) {
  std::vector<Json*> found;
  if (path.starts_with("*.")) {
    collect(root, path.substr(2), found);
  } else {
    found = tester::select(root, path);
  }
  std::erase_if(found, [&](const Json* field) { return std::ranges::count(excepted_values, *field) > 0; });
  return found;
}

// Text is reversed only where the path names it.
void reverse_field(Json& field, const Json& path) {
  if (field.is_array()) std::reverse(field.begin(), field.end());
  if (field.is_string() && path != "*.*") std::ranges::reverse(field.get_ref<std::string&>());
}

void tag_every_struct(Json& value, const std::string& tag) {
  if (!value.is_structured()) return;
  for (Json& member : value) tag_every_struct(member, tag);
  if (value.is_object()) value[protocol::unknown_tags_key] = {{tag, "c0ffee"}};
}

}  // namespace

bool edit_fields(const Json& edit, Json& memory, Message& message) {
  const auto at = [&](const Json& path) {
    return fields_at(message.fields, path.get<std::string>(), edit.value("except", Json::array()));
  };
  if (edit.contains("set")) {
    for (Json* field : at(edit["set"])) *field = edit.at("to");
  } else if (edit.contains("add")) {
    for (Json* field : at(edit["add"])) *field = field->get<std::int64_t>() + edit.at("by").get<std::int64_t>();
  } else if (edit.contains("copy")) {
    const std::vector<Json*> targets = at(edit["copy"]);
    const std::vector<Json*> sources = at(edit.at("from"));
    for (std::size_t i = 0; i < targets.size() && !sources.empty(); ++i)
      *targets[i] = *sources[std::min(i, sources.size() - 1)];
  } else if (edit.contains("swap")) {
    const std::vector<Json*> left = at(edit["swap"].at(0));
    const std::vector<Json*> right = at(edit["swap"].at(1));
    for (std::size_t i = 0; i < std::min(left.size(), right.size()); ++i) left[i]->swap(*right[i]);
  } else if (edit.contains("stale")) {
    for (Json* field : at(edit["stale"])) {
      if (memory.is_null()) memory = *field;
      *field = memory;
    }
  } else if (edit.contains("drop")) {
    drop_all(at(edit["drop"]), message.fields);
  } else if (edit.contains("keep")) {
    for (Json* field : at(edit["keep"])) keep_some(*field, edit);
  } else if (edit.contains("reverse")) {
    for (Json* field : at(edit["reverse"])) reverse_field(*field, edit["reverse"]);
  } else if (edit.contains("unknown_tag")) {
    if (!protocol::response_schema(message.api)->flexible.contains(message.layout)) return false;
    tag_every_struct(message.fields, edit["unknown_tag"].dump());
  } else if (edit.contains("layout")) {
    message.layout = edit["layout"].get<protocol::Version>();
  } else {
    return false;
  }
  return true;
}

}  // namespace faulty
