#include "tests/support/shell.hpp"

#include <fcntl.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <cstdio>
#include <random>
#include <system_error>

#include "tester/launch/ports.hpp"
#include "tester/text.hpp"

namespace support {

Finished run(const std::vector<std::string>& words, const std::string& directory) {
  std::string line = "cd " + tester::shell_quote(directory) + " && exec";
  for (const std::string& word : words) line += " " + tester::shell_quote(word);
  std::FILE* pipe = popen((line + " 2>&1 </dev/null").c_str(), "r");
  if (pipe == nullptr) throw std::system_error(errno, std::generic_category(), line);
  std::string output;
  std::array<char, 4096> chunk{};
  while (const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), pipe)) output.append(chunk.data(), size);
  const int status = pclose(pipe);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), output};
}

// As in ports.py, a UDP socket of the same number holds the claim until this process ends.
int free_port() {
  const int claim = ::socket(AF_INET, SOCK_DGRAM, 0);
  if (claim < 0 || ::fcntl(claim, F_SETFD, FD_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
  std::random_device random;
  while (true) {
    const tester::Port port = std::uniform_int_distribution<tester::Port>(3'000, 9'000)(random);
    if (!tester::port_is_free(port)) continue;
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (::bind(claim, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0) return port;
    if (errno != EADDRINUSE) throw std::system_error(errno, std::generic_category());
  }
}

}  // namespace support
