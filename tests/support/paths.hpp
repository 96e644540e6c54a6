// Where a test finds the checkout and the built programs, and where it may write.
#pragma once

#include <filesystem>
#include <string>

#include "tester/files.hpp"

namespace support {

std::filesystem::path checkout();
std::filesystem::path program(const std::string& name);

using ScratchDirectory = tester::TemporaryDirectory;

}  // namespace support
