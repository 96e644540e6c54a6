// `record --from-capture`: drafts a case from what a real client sent. docs/cases.md says what becomes of each request.
#pragma once

#include "tester/files.hpp"

namespace tester {

// A whole cases.yml. Throws RigError if the file is no capture, or has no request that a case can send.
std::string draft_from_capture(const fs::path& capture);

}  // namespace tester
