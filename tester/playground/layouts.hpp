// A message's layout in one version, with nothing left for the reader to work out. docs/playground.md has the keys.
#pragma once

#include "tester/inspect/known_versions.hpp"
#include "tester/json.hpp"
#include "tester/terminal.hpp"

namespace tester {

// {"version": …, "request": {"header": …, "body": …}, "response": the same}
Json api_layout(protocol::ApiKey api, protocol::Version version);

// {"type": "STRUCT", "name": …, "version": …, "flexible": …, "fields": […]}
Json message_layout(const protocol::MessageSchema& schema, protocol::Version version);

// What either of those gave, with a row for each field.
std::string layout_text(const Json& layout, Paint paint);

}  // namespace tester
