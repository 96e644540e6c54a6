// A cluster that is only pretended: several listeners on the one store, each of which leads some partitions and
// coordinates some groups. Nothing is replicated, so nothing is lost or late when they move.
#pragma once

#include "reference_broker/faults/script.hpp"
#include "reference_broker/net/socket_server.hpp"

namespace broker::faults {

constexpr protocol::NodeId no_node = -1;

class VirtualNodes {
 public:
  // The server opens the broker's `own` listeners itself, before the first layout.
  VirtualNodes(SocketServer& server, std::vector<Listener> own);

  // Whether there is anything to pretend.
  bool in_use() const { return !layout_.nodes.empty(); }

  // Throws ScriptError, and changes nothing, if a node's port is taken.
  void check_ports(const Layout& layout, const std::filesystem::path& file) const;

  // These change what clients are told at once, and the listeners only through the two calls below.
  void lay_out(Layout layout);
  void move_partitions(const PartitionSpan& partitions, protocol::NodeId to);
  void move_group(const std::string& group, protocol::NodeId to) { layout_.coordinators[group] = to; }
  void set_down(protocol::NodeId node, bool down);

  // Closes those of nodes that are down, gone or on another port. Not from within a request, which came through one.
  void close_listeners();
  void open_listeners();

  bool is_down(protocol::NodeId node) const { return layout_.nodes.contains(node) && layout_.nodes.at(node).down; }

  // What a node that is down or not listed would have, goes to the default node.
  protocol::NodeId leader_of(const std::string& topic, protocol::PartitionIndex partition) const;
  protocol::NodeId coordinator_of(const std::string& group) const;

  // The broker's own if that is up and listed, or else the lowest that is, or else no_node.
  protocol::NodeId default_node() const;

  // The nodes that are up and listed, with the addresses to give a client that came in on `asking`.
  std::map<protocol::NodeId, Endpoint> addresses(const Listener& asking) const;

 private:
  std::map<protocol::NodeId, VirtualNode> nodes_up() const;
  bool is_available(protocol::NodeId node) const;
  Listener listener_for(protocol::NodeId node, std::uint16_t port) const;
  bool holds_port(std::uint16_t port) const;

  SocketServer& server_;
  std::vector<Listener> own_;
  protocol::NodeId own_id_;
  Layout layout_;
  std::map<protocol::NodeId, std::uint16_t> ports_;  // the last that each had, so that it comes back on the same
  std::set<protocol::NodeId> listening_;
};

}  // namespace broker::faults
