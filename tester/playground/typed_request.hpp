// Makes the frame that `send` sends, from its arguments.
#pragma once

#include "tester/inspect/frames.hpp"
#include "tester/json.hpp"

namespace tester {

struct TypedRequest {
  AskedFor asked;
  Bytes frame;

  SeenFrame seen() const { return {true, asked, frame, frame.size()}; }
};

// `json` is a body, or a whole line of `inspect --json`. Throws RigError.
TypedRequest typed_request(const KnownApi& api, const std::optional<std::string>& json,
                           std::optional<std::int64_t> version);

}  // namespace tester
