// Accepts connections on any number of listeners, keeps them within their limits, and hands their requests to the node.
#pragma once

#include <unordered_map>

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/net/connection.hpp"
#include "reference_broker/net/event_loop.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {

// Shells often allow 256 or 1,024 open files, where a process may take many more by asking. Returns the new limit.
std::size_t raise_open_file_limit();

struct NetworkLimits {
  NetworkLimits(const Settings& settings, std::size_t max_open_files);

  std::size_t max_frame_bytes;
  std::size_t max_request_bytes;  // of all inboxes together
  std::size_t max_reply_bytes;    // of all outboxes together
  std::size_t max_connections;
  Millis max_idle;
};

class SocketServer {
 public:
  SocketServer(EventLoop& event_loop, Node& served, std::size_t max_open_files);

  // Throws std::runtime_error if the address cannot be bound. For port 0, the result has the port that was chosen.
  Listener listen(Listener listener);

  // Closes every listener and connection.
  void close();

  // not exported
  // For scripted faults (faults/), which stand before the table of APIs and pretend to be several nodes.
  RequestHandler interceptor;
  void stop_listening(protocol::NodeId id);  // closes its connections too
  std::vector<Listener> listeners() const;
  const ApiTable& apis() const { return apis_; }

  // The rest is for the connections.
  Task<Answer> handle(RequestContext& context, protocol::ByteView frame);
  void free_reply_memory();
  Timer forget_soon(ConnectionId id);

  EventLoop& loop;
  Node& node;
  const NetworkLimits limits;
  std::size_t request_bytes = 0;
  ReplyMemory reply_memory{limits.max_reply_bytes};

 private:
  struct Acceptor {
    Tcp::acceptor socket;
    std::shared_ptr<const Listener> listener;
    Task<> accepting;
  };

  Task<> accept_clients(Acceptor& acceptor);
  void admit(Tcp::socket client, const Acceptor& acceptor);
  void close_idle_connections();
  void warn_seldom(const std::string& message);

  ApiTable apis_;  // stage: advertise-describe
  std::list<Acceptor> acceptors_;
  std::unordered_map<ConnectionId, Connection> connections_;
  std::size_t closed_connections_ = 0;  // these stay in the map until the loop's next turn
  ConnectionId last_id_ = 0;
  Instant next_warning_;
  Task<> idle_sweep_;
};

}  // namespace broker
