// What a fault's edits do to fields, to bytes and to files. docs/faulty-brokers.md describes each.
// All throw std::exception for an edit that makes no sense.
#pragma once

#include <filesystem>

#include "tests/faulty/proxy/message.hpp"

namespace faulty {

// False if the edit is not one of fields. `memory` is the edit's own, and is kept from message to message.
bool edit_fields(const Json& edit, Json& memory, Message& message);

// Applies those of the edits that are of bytes. Each finds its place in the frame as it was before any of them.
void edit_bytes(const std::vector<const Json*>& edits, Message& message);

void edit_disk(const Json& edit, const std::filesystem::path& log_directory);

inline Bytes hex_bytes(const Json& text) {
  if (auto bytes = protocol::from_hex(text.get<std::string>())) return *bytes;
  throw std::runtime_error(text.dump() + " is not hex");
}

}  // namespace faulty
