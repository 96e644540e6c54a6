#pragma once

#include <filesystem>
#include <string>

namespace broker {

// The file's content, or its first `max_bytes`. Throws std::runtime_error with the system's reason.
std::string read_file(const std::filesystem::path& file, std::size_t max_bytes);

}  // namespace broker
