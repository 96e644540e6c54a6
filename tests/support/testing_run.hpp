// Runs `brokerlab test` with a port and a log directory of its own, so that tests can run side by side.
#pragma once

#include "tests/support/paths.hpp"
#include "tests/support/shell.hpp"

namespace support {

Finished brokerlab_test(std::vector<std::string> arguments, const std::string& directory = ".");

// For --command. With no stage, the finished broker.
std::string reference_broker(const std::string& stage = "");

}  // namespace support
