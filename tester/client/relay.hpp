// Carries TCP connections from one port of 127.0.0.1 to another, and tells what passes. Bytes, half-closes and resets
// go on as they came. It needs no privilege, as a packet capture does.
#pragma once

#include <memory>

#include "tester/capture/tcp_event.hpp"

namespace tester {

// One for each connection. It sees what the client sends, and may change what the client gets.
class ReplyFilter {
 public:
  virtual ~ReplyFilter() = default;
  virtual void note_request(protocol::ByteView bytes) = 0;

  // What to pass on now. No bytes mean that the server has closed.
  virtual protocol::Bytes filter_reply(protocol::ByteView bytes) = 0;
};

class Relay {
 public:
  using MakeFilter = std::function<std::unique_ptr<ReplyFilter>()>;

  // The listener gets the bytes before any filter. Throws RigError if it cannot listen.
  Relay(Port port, Port server_port, TcpListener listener, MakeFilter make_filter);
  ~Relay();

  // All its work is done here, on the caller's thread.
  void run_for(std::chrono::milliseconds duration);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace tester
