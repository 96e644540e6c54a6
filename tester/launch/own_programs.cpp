#include "tester/launch/own_programs.hpp"

#ifdef __APPLE__
#include <mach-o/dyld.h>

#include <array>
#endif

namespace tester {

fs::path own_executable() {
#ifdef __APPLE__
  std::array<char, 4096> path{};
  auto size = static_cast<std::uint32_t>(path.size());
  _NSGetExecutablePath(path.data(), &size);
  return fs::canonical(path.data());
#else
  return fs::canonical("/proc/self/exe");
#endif
}

std::string reference_broker_command() { return own_executable().parent_path() / "brokerlab-broker"; }

}  // namespace tester
