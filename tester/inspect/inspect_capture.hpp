// Lists the messages in a capture, and warns of what it lacks.
#pragma once

#include <cstdio>

#include "tester/capture/capture_file.hpp"
#include "tester/inspect/captured_connection.hpp"

namespace tester {

// A frame, with the connection and the time at which it was seen.
ListedItem captured_item(const SeenFrame& frame, const TcpConnection& connection, CaptureTime time);

void warn_of_losses(const CaptureSummary& summary, const TrafficLosses& losses, Listing& listing);

// Closes the file. Throws RigError, with the likely cause, if it holds no message.
void inspect_capture(std::FILE* file, const std::string& name, std::optional<Port> port, Listing& listing);

}  // namespace tester
