// A blocking TCP client whose every call has a deadline. Asio stays in socket.cpp, because it is slow to compile.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "protocol/bytes.hpp"

namespace tester {

class Socket {
 public:
  using Deadline = std::chrono::steady_clock::time_point;
  enum class WriteResult { done, closed, timed_out };
  enum class ReadResult { data, closed, timed_out };

  // One attempt at each of the host's addresses. Empty if none accepts in time, and then `why_not` says why.
  // Looking up a name takes as long as the system's resolver does, whatever the deadline.
  // `source` is the address to come from; without one, the system chooses.
  static std::optional<Socket> connect(const std::string& host, std::uint16_t port, Deadline deadline,
                                       std::string* why_not = nullptr, const std::string& source = "");

  Socket(Socket&& other) noexcept;
  Socket& operator=(Socket&& other) noexcept;
  ~Socket();

  // Unless the result is `done`, some of the bytes may have been sent.
  WriteResult write(protocol::ByteView bytes, Deadline deadline);

  // Waits for at least one byte. With a deadline in the past, it takes only what has already arrived.
  ReadResult read_some(protocol::Bytes& append_to, Deadline deadline);

  // Still known after the socket is closed.
  std::uint16_t local_port() const;

  void close();

  // Closes with a TCP reset, as the connection of a crashed client may end.
  void reset();

 private:
  struct State;
  explicit Socket(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace tester
