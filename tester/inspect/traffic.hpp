// Finds Kafka's messages in the TCP events of a capture, a connection at a time.
#pragma once

#include <map>

#include "tester/inspect/captured_connection.hpp"

namespace tester {

class Traffic {
 public:
  // Without a port, every connection is looked at.
  Traffic(std::optional<Port> port, OnFrame on_frame);

  void add(const TcpEvent& event);

  // No more events of this connection will come.
  void forget(std::size_t connection);

  TrafficLosses finish();

  // The ports that were served, whatever their protocol.
  const std::set<Port>& server_ports() const { return server_ports_; }

 private:
  TrafficState state_;
  std::map<std::size_t, CapturedConnection> connections_;
  std::set<Port> server_ports_;
};

}  // namespace tester
