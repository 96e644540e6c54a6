#include "tester/launch/ports.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <algorithm>
#include <cerrno>
#include <random>

#include "tester/client/socket.hpp"
#include "tester/errors.hpp"
#include "tester/files.hpp"

namespace tester {
namespace {

sockaddr_in address_of(const char* host, Port port) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(port);
  if (::inet_pton(AF_INET, host, &address.sin_addr) != 1) address.sin_family = AF_MAX;  // which no socket takes
  return address;
}

// 0, or the errno of the refusal.
int try_to_bind(const char* host, Port port) {
  const Descriptor probe(::socket(AF_INET, SOCK_STREAM, 0));
  const int yes = 1;
  setsockopt(probe.get(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  const sockaddr_in address = address_of(host, port);
  return ::bind(probe.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 ? 0 : errno;
}

}  // namespace

bool something_accepts_on(Port port) {
  return Socket::connect("127.0.0.1", port, std::chrono::steady_clock::now() + std::chrono::seconds(1)).has_value();
}

bool port_is_bound(Port port) {
#ifdef __APPLE__
  // There 127.0.0.1 can be bound beside a listener on every address.
  if (try_to_bind("0.0.0.0", port) == EADDRINUSE) return true;
#endif
  return try_to_bind("127.0.0.1", port) == EADDRINUSE;
}

// Binding alone is not proof: a forwarded port has no listener here.
bool port_is_free(Port port) { return !port_is_bound(port) && !something_accepts_on(port); }

void require_free_port(Port port) {
  if (port_is_free(port)) return;
  throw RigError(fmt::format(
      "port {0} is taken. Stop what listens there (`lsof -i :{0}` names it), or give another with --port.", port));
}

bool is_own_address(const std::string& address) { return try_to_bind(address.c_str(), 0) == 0; }

Port free_port(std::initializer_list<Port> reserved) {
  std::random_device random;
  for (int attempt = 0; attempt < 1000; ++attempt) {
    const Port port = std::uniform_int_distribution<Port>(10'000, 32'000)(random);
    if (std::ranges::count(reserved, port) == 0 && port_is_free(port)) return port;
  }
  throw RigError("found no free port between 10000 and 32000");
}

}  // namespace tester
