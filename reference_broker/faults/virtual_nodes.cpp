#include "reference_broker/faults/virtual_nodes.hpp"

namespace broker::faults {

VirtualNodes::VirtualNodes(SocketServer& server, std::vector<Listener> own)
    : server_(server), own_(std::move(own)), own_id_(own_.at(0).node_id), listening_{own_id_} {}

void VirtualNodes::check_ports(const Layout& layout, const std::filesystem::path& file) const {
  for (const auto& [id, node] : layout.nodes) {
    if (node.port == 0) continue;
    try {
      const std::uint16_t port = node.port;
      if (std::ranges::any_of(own_, [port](const Listener& own) { return own.bound.port == port; })) {
        throw std::runtime_error(fmt::format("port {} is the broker's own", port));
      }
      if (node.down || holds_port(port)) continue;
      open_acceptor(server_.loop.io(), {own_.front().bound.host, port});  // and closed again at once
    } catch (const std::runtime_error& error) {
      throw ScriptError(fmt::format("{}, line {}: {}", file.string(), node.line, error.what()));
    }
  }
}

bool VirtualNodes::holds_port(std::uint16_t port) const {
  return std::ranges::any_of(server_.listeners(), [port](const Listener& open) { return open.bound.port == port; });
}

Listener VirtualNodes::listener_for(protocol::NodeId node, std::uint16_t port) const {
  Listener listener = own_.front();
  listener.node_id = node;
  listener.bound.port = listener.advertised.port = port;
  return listener;
}

void VirtualNodes::lay_out(Layout layout) {
  if (!in_use()) own_ = server_.listeners();  // with the ports that the system chose, to come back on
  layout_ = std::move(layout);
}

void VirtualNodes::move_partitions(const PartitionSpan& partitions, protocol::NodeId to) {
  if (!partitions.second) {
    std::erase_if(layout_.leaders, [&](const auto& led) { return led.first.first == partitions.first; });
  }
  layout_.leaders[partitions] = to;
}

void VirtualNodes::set_down(protocol::NodeId node, bool down) {
  if (const auto found = layout_.nodes.find(node); found != layout_.nodes.end()) found->second.down = down;
}

std::map<protocol::NodeId, VirtualNode> VirtualNodes::nodes_up() const {
  std::map<protocol::NodeId, VirtualNode> up = layout_.nodes;
  up.try_emplace(own_id_);
  std::erase_if(up, [](const auto& node) { return node.second.down; });
  return up;
}

void VirtualNodes::close_listeners() {
  const std::map<protocol::NodeId, VirtualNode> wanted = nodes_up();
  std::erase_if(listening_, [&](protocol::NodeId id) {
    const auto node = wanted.find(id);
    if (node != wanted.end() && (node->second.port == 0 || node->second.port == ports_[id])) return false;
    server_.stop_listening(id);
    return true;
  });
}

void VirtualNodes::open_listeners() {
  for (const auto& [id, node] : nodes_up()) {
    if (listening_.contains(id)) continue;
    try {
      if (id == own_id_) {
        for (const Listener& listener : own_) server_.listen(listener);
      } else {
        ports_[id] = server_.listen(listener_for(id, node.port == 0 ? ports_[id] : node.port)).bound.port;
      }
      listening_.insert(id);
    } catch (const std::runtime_error& error) {
      spdlog::error("node {} stays down: {}", id, error.what());
      set_down(id, true);
    }
  }
}

bool VirtualNodes::is_available(protocol::NodeId node) const {
  const auto found = layout_.nodes.find(node);
  return found != layout_.nodes.end() && !found->second.down && found->second.listed && listening_.contains(node);
}

protocol::NodeId VirtualNodes::default_node() const {
  if (!in_use() || is_available(own_id_)) return own_id_;
  for (const auto& [id, node] : layout_.nodes) {
    if (is_available(id)) return id;
  }
  return no_node;
}

protocol::NodeId VirtualNodes::leader_of(const std::string& topic, protocol::PartitionIndex partition) const {
  auto found = layout_.leaders.find({topic, partition});
  if (found == layout_.leaders.end()) found = layout_.leaders.find({topic, std::nullopt});
  return found != layout_.leaders.end() && is_available(found->second) ? found->second : default_node();
}

protocol::NodeId VirtualNodes::coordinator_of(const std::string& group) const {
  const auto found = layout_.coordinators.find(group);
  return found != layout_.coordinators.end() && is_available(found->second) ? found->second : default_node();
}

std::map<protocol::NodeId, Endpoint> VirtualNodes::addresses(const Listener& asking) const {
  std::map<protocol::NodeId, Endpoint> found;
  for (const Listener& listener : server_.listeners()) {
    if (!is_available(listener.node_id)) continue;
    if (!found.contains(listener.node_id) || listener.name == asking.name)
      found[listener.node_id] = listener.advertised;
  }
  return found;
}

}  // namespace broker::faults
