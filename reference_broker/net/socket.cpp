#include "reference_broker/net/socket.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <memory>
#include <stdexcept>

namespace broker {
namespace {

void set_socket_option(const Socket& socket, int level, int option, int value) {
  ::setsockopt(socket.descriptor(), level, option, &value, sizeof value);
}

Endpoint socket_address(int descriptor, int (*query)(int, sockaddr*, socklen_t*)) {
  sockaddr_storage storage{};
  auto* address = reinterpret_cast<sockaddr*>(&storage);
  socklen_t size = sizeof storage;
  std::array<char, NI_MAXHOST> host{};
  std::array<char, NI_MAXSERV> port{};
  if (query(descriptor, address, &size) != 0 || ::getnameinfo(address, size, host.data(), host.size(), port.data(),
                                                              port.size(), NI_NUMERICHOST | NI_NUMERICSERV) != 0) {
    return {};
  }
  // This is how a socket that takes both families shows an IPv4 client.
  constexpr std::string_view mapped = "::ffff:";
  const std::string name = host.data();
  return {name.substr(name.starts_with(mapped) ? mapped.size() : 0),
          static_cast<std::uint16_t>(std::stoi(port.data()))};
}

}  // namespace

Socket Socket::listening_on(const Endpoint& endpoint) {
  const auto refusal = [&](std::string_view cause) {
    return std::runtime_error(fmt::format("cannot listen on {}: {}", endpoint.to_string(), cause));
  };
  const bool everywhere = endpoint.host.empty();
  const addrinfo wanted{.ai_flags = AI_PASSIVE, .ai_socktype = SOCK_STREAM};
  addrinfo* addresses = nullptr;
  const std::string port = std::to_string(endpoint.port);
  if (const int error =
          ::getaddrinfo(everywhere ? nullptr : endpoint.host.c_str(), port.c_str(), &wanted, &addresses)) {
    throw refusal(fmt::format("looking up the host's name failed ({})", ::gai_strerror(error)));
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(addresses, ::freeaddrinfo);

  // One IPv6 socket can take both families, where the machine has IPv6. Of a name's addresses, IPv4 is the safer.
  int cause = EAFNOSUPPORT;
  for (const int family : everywhere ? std::array{AF_INET6, AF_INET} : std::array{AF_INET, AF_INET6}) {
    for (const addrinfo* address = addresses; address != nullptr; address = address->ai_next) {
      if (address->ai_family != family) continue;
      Socket socket(::socket(family, SOCK_STREAM, 0));
      if (socket.descriptor_ >= 0) {
        // Without this, the last run's closed connections would keep the port taken for a minute.
        set_socket_option(socket, SOL_SOCKET, SO_REUSEADDR, 1);
        if (family == AF_INET6) set_socket_option(socket, IPPROTO_IPV6, IPV6_V6ONLY, 0);
        const bool bound = ::bind(socket.descriptor_, address->ai_addr, address->ai_addrlen) == 0;
        if (bound && ::listen(socket.descriptor_, SOMAXCONN) == 0) return socket;
      }
      cause = errno;
      if (cause == EADDRINUSE) throw refusal(std::strerror(cause));
    }
  }
  throw refusal(std::strerror(cause));
}

std::optional<Socket> Socket::accept() const {
  Socket client(::accept(descriptor_, nullptr, nullptr));
  if (client.descriptor_ < 0) return std::nullopt;
  // A client waits for each reply, so holding a small one back in the hope of more would only stall both sides.
  set_socket_option(client, IPPROTO_TCP, TCP_NODELAY, 1);
  return client;
}

void Socket::never_block() const { ::fcntl(descriptor_, F_SETFL, ::fcntl(descriptor_, F_GETFL) | O_NONBLOCK); }

Endpoint Socket::own_address() const { return socket_address(descriptor_, ::getsockname); }

Endpoint Socket::peer_address() const { return socket_address(descriptor_, ::getpeername); }

void Socket::close() {
  if (descriptor_ >= 0) ::close(std::exchange(descriptor_, -1));
}

}  // namespace broker
