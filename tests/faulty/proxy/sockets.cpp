#include "tests/faulty/proxy/sockets.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <system_error>

namespace faulty {
namespace {

sockaddr_in loopback(Port port) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(port);
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  return address;
}

Descriptor with_option(int socket, int level, int option) {
  if (socket < 0) throw std::system_error(errno, std::generic_category(), "no socket");
  const int on = 1;
  setsockopt(socket, level, option, &on, sizeof on);
  return Descriptor(socket);
}

Descriptor connect_from(const sockaddr_in& source, Port port) {
  Descriptor peer = with_option(socket(AF_INET, SOCK_STREAM, 0), IPPROTO_TCP, TCP_NODELAY);
  const sockaddr_in address = loopback(port);
  if (bind(peer.get(), reinterpret_cast<const sockaddr*>(&source), sizeof source) != 0 ||
      connect(peer.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
    return Descriptor();
  return peer;
}

}  // namespace

Descriptor listen_on(Port port) {
  Descriptor listener = with_option(socket(AF_INET, SOCK_STREAM, 0), SOL_SOCKET, SO_REUSEADDR);
  const sockaddr_in address = loopback(port);
  if (bind(listener.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
      listen(listener.get(), SOMAXCONN) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot listen");
  return listener;
}

Descriptor accept_from(const Descriptor& listener) {
  int socket = -1;
  while (socket < 0) {
    socket = accept(listener.get(), nullptr, nullptr);
    if (socket < 0 && errno != ECONNABORTED && errno != EINTR) break;
  }
  return with_option(socket, IPPROTO_TCP, TCP_NODELAY);
}

Descriptor connect_to(Port port) { return connect_from(loopback(0), port); }

Descriptor connect_for(const Descriptor& client, Port port) {
  sockaddr_in source = loopback(0);
  socklen_t size = sizeof source;
  getpeername(client.get(), reinterpret_cast<sockaddr*>(&source), &size);
  source.sin_port = 0;
  return connect_from(source, port);
}

void send_all(const Descriptor& socket, protocol::ByteView bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = write(socket.get(), bytes.data(), bytes.size());
    if (sent < 0) return;
    bytes = bytes.subspan(static_cast<std::size_t>(sent));
  }
}

Received receive(const Descriptor& socket, protocol::Bytes& append_to, std::size_t max_bytes) {
  protocol::Bytes chunk(max_bytes);
  const ssize_t size = read(socket.get(), chunk.data(), chunk.size());
  if (size <= 0) return size == 0 ? Received::closed : Received::reset;
  append_to.insert(append_to.end(), chunk.begin(), chunk.begin() + size);
  return Received::data;
}

}  // namespace faulty
