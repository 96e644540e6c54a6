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

}  // namespace

bool edit_fields(const Json& edit, Json& memory, Message& message) {
  const auto at = [&](const Json& path) { return tester::select(message.fields, path.get<std::string>()); };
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
    for (Json* field : at(edit["reverse"])) std::reverse(field->begin(), field->end());
  } else if (edit.contains("layout")) {
    message.layout = edit["layout"].get<protocol::Version>();
  } else {
    return false;
  }
  return true;
}

}  // namespace faulty
