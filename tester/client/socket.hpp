// A TCP client on the event loop. A call that waits has a deadline, and runs the loop until then.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "protocol/bytes.hpp"
#include "tester/client/endpoint.hpp"
#include "tester/client/event_loop.hpp"

namespace tester {

class Socket {
 public:
  enum class WriteResult { done, closed, timed_out };
  enum class ReadResult { data, closed, timed_out };

  // One attempt at each of the host's addresses. Empty if none accepts in time, and then `why_not` says why.
  // Looking up a name takes as long as the system's resolver does, whatever the deadline.
  // `source` is the address to come from; without one, the system chooses.
  static std::optional<Socket> connect(const std::string& host, Port port, Deadline deadline,
                                       std::string* why_not = nullptr, const std::string& source = "");

  Socket(Socket&& other) noexcept = default;
  Socket& operator=(Socket&& other) noexcept;
  ~Socket();

  // Returns at once. The bytes follow those of earlier writes, as fast as the peer takes them.
  void start_write(protocol::ByteView bytes);

  // The same, but it waits until all is sent. What is left at the deadline goes on being sent.
  WriteResult write(protocol::ByteView bytes, Deadline deadline);

  // Has the loop call the handler once, when bytes or the connection's end may have come. It replaces an earlier
  // handler, and so does a read that waits. Nothing is read unasked, so that a case can be a client that does not read.
  void when_readable(std::function<void()> handler);

  // Waits for at least one byte. With a deadline in the past it takes only what has arrived, as a handler must.
  ReadResult read_some(protocol::Bytes& append_to, Deadline deadline);

  // Still known after a reset.
  Port local_port() const;

  // Closes with a TCP reset, as the connection of a crashed client may end.
  void reset();

 private:
  struct State;
  explicit Socket(std::shared_ptr<State> state) : state_(std::move(state)) {}

  std::shared_ptr<State> state_;  // shared with the loop's handlers, which may run after the socket has gone
};

}  // namespace tester
