// What every use of the disk has in common.
#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace broker {

using Position = std::uint64_t;  // a byte's place in its file
using Descriptor = std::shared_ptr<const int>;

// The disk refused, or holds something that cannot be read. The text names the file and the cause.
struct StorageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Throws a StorageError such as "cannot write to <path>: No space left on device", from errno.
[[noreturn]] void throw_storage_error(std::string_view action, const std::string& path);

}  // namespace broker
