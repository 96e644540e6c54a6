// TCP sockets, as the operating system offers them.
#pragma once

#include <optional>
#include <utility>

#include "reference_broker/net/listener.hpp"

namespace broker {

// Kafka's default for socket.request.max.bytes.
constexpr std::size_t usual_max_frame_bytes = std::size_t{100} << 20U;

class Socket {
 public:
  explicit Socket(int descriptor) : descriptor_(descriptor) {}
  Socket(Socket&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  ~Socket() { close(); }

  // Throws std::runtime_error, naming the address and the cause.
  static Socket listening_on(const Endpoint& endpoint);

  // Empty if that failed, and then errno says why.
  std::optional<Socket> accept() const;

  // From now on, a call that would have to wait fails with EAGAIN.
  void never_block() const;

  int descriptor() const { return descriptor_; }
  Endpoint own_address() const;
  Endpoint peer_address() const;

  void close();

 private:
  int descriptor_;
};

}  // namespace broker
