// A storm's broken promise: a lane for each client, a bar from each sending to its answer, and the proof in words.
#pragma once

#include "tester/html/html.hpp"
#include "tester/transcript/broken_promise.hpp"

namespace tester {

Html timeline_html(const BrokenPromise& broken);

}  // namespace tester
