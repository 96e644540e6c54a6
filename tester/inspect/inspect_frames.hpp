// Lists bytes that are frames one after the other, with nothing to say which are requests and which responses.
#pragma once

#include "tester/inspect/frames.hpp"

namespace tester {

// With `reply_to`, every frame is a response to that. Otherwise a response is known by its request, if that stands
// before it, or by being the response of just one API. Throws RigError if the first frame is nothing known.
void inspect_frames(protocol::ByteView bytes, std::optional<AskedFor> reply_to, Listing& listing);

// "Fetch:16". Throws RigError.
AskedFor parse_reply_to(const std::string& text);

}  // namespace tester
