#include "tester/launch/ports.hpp"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <cerrno>
#include <random>

#include "tester/errors.hpp"
#include "tester/files.hpp"

namespace tester {
namespace {

// 0, or the errno of the refusal.
int try_to_bind(const char* host, Port port) {
  const Descriptor probe(::socket(AF_INET, SOCK_STREAM, 0));
  const int yes = 1;
  setsockopt(probe.get(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(port);
  if (::inet_pton(AF_INET, host, &address.sin_addr) != 1) return EINVAL;
  return ::bind(probe.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 ? 0 : errno;
}

}  // namespace

bool port_is_free(Port port) { return try_to_bind("127.0.0.1", port) != EADDRINUSE; }

bool is_own_address(const std::string& address) { return try_to_bind(address.c_str(), 0) == 0; }

Port free_port() {
  std::random_device random;
  for (int attempt = 0; attempt < 1000; ++attempt) {
    const Port port = std::uniform_int_distribution<Port>(10'000, 32'000)(random);
    if (port_is_free(port)) return port;
  }
  throw RigError("found no free port between 10000 and 32000");
}

}  // namespace tester
