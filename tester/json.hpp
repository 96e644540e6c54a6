// JSON values, which is how the tester holds cases, fixtures and decoded messages.
#pragma once

#include <optional>

#include "protocol/bytes.hpp"
#include "protocol/reflect/value.hpp"
#include "tester/errors.hpp"

namespace tester {

using protocol::Bytes;
using protocol::ByteView;
using protocol::Json;
using protocol::object_with_room;
using protocol::parse_json;
using protocol::path_below;
using protocol::to_text;

// A string as it is; anything else as JSON.
std::string plain_text(const Json& value);

// Indented, but with whatever fits on a line kept on one, so that it reads well in a diff.
std::string readable_json(const Json& value);

}  // namespace tester
