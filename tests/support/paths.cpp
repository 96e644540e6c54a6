#include "tests/support/paths.hpp"

namespace support {

std::filesystem::path checkout() { return CHECKOUT; }

std::filesystem::path program(const std::string& name) { return std::filesystem::path(PROGRAMS) / name; }

}  // namespace support
