#include "bench/connection.hpp"

#include <fmt/format.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstring>

namespace bench {

void require(bool holds, std::string_view what) {
  if (!holds) throw std::runtime_error(fmt::format("{} failed", what));
}

void require_no_error(protocol::ErrorCode error, std::string_view what) {
  if (error != protocol::ErrorCode::none)
    throw std::runtime_error(fmt::format("{}: {}", what, protocol::name_of(error)));
}

Connection::Connection(std::uint16_t port) : socket_(::socket(AF_INET, SOCK_STREAM, 0)) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(port);
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  require(::connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0, "connecting");
  const int yes = 1;
  const timeval patience{60, 0};
  ::setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
  ::setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
}

Connection::~Connection() { ::close(socket_); }

void Connection::send(ByteView bytes) const {
  while (!bytes.empty()) {
    const ssize_t sent = ::write(socket_, bytes.data(), bytes.size());
    require(sent > 0, "sending");
    bytes = bytes.subspan(static_cast<std::size_t>(sent));
  }
}

void Connection::await_reply() const {
  std::uint8_t first = 0;
  require(::recv(socket_, &first, 1, MSG_PEEK) >= 0, "waiting for a reply");
}

void Connection::fill(std::size_t wanted) {
  if (end_ - begin_ >= wanted) return;
  buffer_.resize(std::max({buffer_.size(), wanted, std::size_t{16'384}}));
  std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
  end_ -= std::exchange(begin_, 0);
  while (end_ < wanted) {
    const ssize_t received = ::read(socket_, buffer_.data() + end_, buffer_.size() - end_);
    require(received > 0, "receiving");
    end_ += static_cast<std::size_t>(received);
  }
}

ByteView Connection::receive_frame() {
  fill(protocol::frame_size_bytes);
  const std::size_t size = protocol::load_big_endian<std::uint32_t>(&buffer_[begin_]);
  begin_ += protocol::frame_size_bytes;
  fill(size);
  begin_ += size;
  return ByteView(buffer_).subspan(begin_ - size, size);
}

}  // namespace bench
