// Carries TCP connections from one port of 127.0.0.1 to another, and tells what passes. Bytes, half-closes and resets
// go on as they came. It needs no privilege, as a packet capture does.
#pragma once

#include <memory>

#include "tester/client/tcp_event.hpp"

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

  // It works whenever the event loop runs. The listener gets the bytes before any filter. Throws RigError if it cannot
  // listen.
  Relay(Port port, Port server_port, TcpListener listener, MakeFilter make_filter);

  // Closes its connections, and tells the listener no more.
  ~Relay();
  Relay(const Relay&) = delete;
  Relay& operator=(const Relay&) = delete;

 private:
  struct State;
  std::shared_ptr<State> state_;  // shared with the loop's handlers, which may run after the relay has gone
};

}  // namespace tester
