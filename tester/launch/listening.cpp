#include "tester/launch/listening.hpp"

#include <fmt/format.h>

#include <fstream>
#include <sstream>

#include "tester/launch/process.hpp"

namespace tester {

#ifdef __linux__

// A row starts as in "0: 0100007F:2384 00000000:0000 0A". The state 0A is LISTEN.
bool is_listened_on(Port port) {
  for (const char* path : {"/proc/net/tcp", "/proc/net/tcp6"}) {
    std::ifstream table(path);
    for (std::string row; std::getline(table, row);) {
      std::string number, local, remote, state;
      std::istringstream(row) >> number >> local >> remote >> state;
      if (state == "0A" && local.ends_with(fmt::format(":{:04X}", port))) return true;
    }
  }
  return false;
}

#else

// A row reads as in "tcp4 0 0 127.0.0.1.9092 *.* LISTEN".
bool is_listened_on(Port port) {
  const std::string search = fmt::format(R"(PATH=$PATH:/usr/sbin; netstat -an -p tcp | grep -q '\.{} .*LISTEN')", port);
  const auto found = run_to_end({"/bin/sh", "-c", search}, "/", std::chrono::seconds(5));
  return found && found->ending.is_success();
}

#endif

}  // namespace tester
