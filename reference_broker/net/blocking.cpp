#include "reference_broker/net/blocking.hpp"

#include <spdlog/spdlog.h>
#include <sys/socket.h>

namespace broker {
namespace {

// TCP is a stream: one read returns whatever has arrived, which may be any part of what was sent.
std::optional<protocol::Bytes> receive_exactly(const Socket& client, std::size_t size) {
  protocol::Bytes bytes;
  std::array<std::uint8_t, 4096> piece{};
  while (bytes.size() < size) {
    const ssize_t received = ::recv(client.descriptor(), piece.data(), std::min(piece.size(), size - bytes.size()), 0);
    if (received <= 0) return std::nullopt;
    bytes.insert(bytes.end(), piece.begin(), piece.begin() + received);
  }
  return bytes;
}

}  // namespace

void serve_in_turn(const Settings& settings, const std::function<void(const Socket& client)>& serve) {
  const Socket door = Socket::listening_on(configured_listeners(settings).front().bound);
  spdlog::info("listening on {}", door.own_address().to_string());
  while (true) {
    try {
      if (const std::optional<Socket> client = door.accept()) serve(*client);
    } catch (const std::exception& error) {
      spdlog::warn("closing a connection: {}", error.what());
    }
  }
}

std::optional<protocol::Bytes> receive_frame(const Socket& client) {
  const std::optional<protocol::Bytes> prefix = receive_exactly(client, sizeof(std::uint32_t));
  if (!prefix) return std::nullopt;
  const auto size = protocol::load_big_endian<std::uint32_t>(prefix->data());
  if (size > usual_max_frame_bytes) return std::nullopt;
  return receive_exactly(client, size);
}

void send_all(const Socket& client, protocol::ByteView bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = ::send(client.descriptor(), bytes.data(), bytes.size(), 0);
    if (sent < 0) throw std::system_error(errno, std::generic_category(), "cannot send");
    bytes = bytes.subspan(static_cast<std::size_t>(sent));
  }
}

}  // namespace broker
