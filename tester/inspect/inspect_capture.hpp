// Lists the messages in a capture, and warns of what it lacks.
#pragma once

#include <cstdio>

#include "tester/inspect/listing.hpp"
#include "tester/launch/ports.hpp"

namespace tester {

// Closes the file. Throws RigError, with the likely cause, if it holds no message.
void inspect_capture(std::FILE* file, const std::string& name, std::optional<Port> port, Listing& listing);

}  // namespace tester
