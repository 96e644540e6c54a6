#include "tester/launch/port_holders.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <map>
#include <sstream>

#include "tester/launch/process.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// A process may end while it is looked at, and other systems have no /proc. Then there is less to list.
std::vector<fs::path> entries_in_proc(const fs::path& directory) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator entry(directory, error); !error && entry != fs::directory_iterator();
       entry.increment(error))
    entries.push_back(entry->path());
  return entries;
}

// By the name that a process's descriptor has for it: whether it listens. A row of the table starts as in
// "0: 0100007F:2384 00000000:0000 0A", where the state 0A is LISTEN.
std::map<fs::path, bool> sockets_on(Port port) {
  constexpr std::size_t local_address = 1;
  constexpr std::size_t state = 3;
  constexpr std::size_t inode = 9;
  std::map<fs::path, bool> sockets;
  for (const char* name : {"/proc/net/tcp", "/proc/net/tcp6"}) {
    std::ifstream table(name);
    for (std::string line; std::getline(table, line);) {
      std::istringstream words(line);
      const std::vector<std::string> columns(std::istream_iterator<std::string>(words), {});
      if (columns.size() > inode && columns[local_address].ends_with(fmt::format(":{:04X}", port)))
        sockets[fmt::format("socket:[{}]", columns[inode])] = columns[state] == "0A";
    }
  }
  return sockets;
}

}  // namespace

bool is_listened_on(Port port) {
#ifdef __linux__
  return std::ranges::any_of(sockets_on(port), [](const auto& socket) { return socket.second; });
#else
  // A row reads as in "tcp4 0 0 127.0.0.1.9092 *.* LISTEN".
  const std::string search = fmt::format(R"(PATH=$PATH:/usr/sbin; netstat -an -p tcp | grep -q '\.{} .*LISTEN')", port);
  const auto found = run_to_end({"/bin/sh", "-c", search}, "/", std::chrono::seconds(5));
  return found && found->ending.is_success();
#endif
}

std::vector<pid_t> holders_of(Port port) {
  const std::map<fs::path, bool> sockets = sockets_on(port);
  const auto is_on_port = [&](const fs::path& file) { return sockets.contains(file); };
  std::vector<pid_t> holders;
  for (const fs::path& entry : entries_in_proc("/proc")) {
    const auto process = static_cast<pid_t>(parse_integer(entry.filename().string()).value_or(0));
    if (process != 0 && std::ranges::any_of(open_files_of(process), is_on_port)) holders.push_back(process);
  }
  return holders;
}

std::vector<fs::path> open_files_of(pid_t process) {
  std::vector<fs::path> files = entries_in_proc(fmt::format("/proc/{}/fd", process));
  std::error_code closed_meanwhile;
  for (fs::path& file : files) file = fs::read_symlink(file, closed_meanwhile);
  return files;
}

}  // namespace tester
