// Accepts connections on any number of listeners, and hands each request to one handler.
#pragma once

#include <memory>
#include <vector>

#include "reference_broker/net/event_loop.hpp"
#include "reference_broker/net/exchange.hpp"

namespace broker {

class Server {
 public:
  Server(EventLoop& loop, const Settings& settings, FrameHandler handler);
  ~Server();

  // Throws std::runtime_error if the address cannot be bound. For port 0, the result has the port that was chosen.
  Listener listen(Listener listener);

  // Closes that node's listeners, and the connections that came in on them.
  void stop_listening(protocol::NodeId node);

  // Closes every listener and connection.
  void close();

  std::vector<Listener> listeners() const;

  // Counts the reads from all clients. While it stays the same, no new request has arrived.
  const std::uint64_t& reads() const;

  // Called from the event loop, never from inside a handler, however the connection ended.
  void on_disconnect(std::function<void(ConnectionId)> hook);

 private:
  struct Sockets;

  std::unique_ptr<Sockets> sockets_;
};

}  // namespace broker
