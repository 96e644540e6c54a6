#include "tester/inspect/traffic.hpp"

namespace tester {

Traffic::Traffic(std::optional<Port> port, OnFrame on_frame) : state_{std::move(on_frame), port.has_value()} {
  constexpr Port kafkas_usual_port = 9092;
  state_.broker_ports.insert(port.value_or(kafkas_usual_port));
}

void Traffic::add(const TcpEvent& event) {
  state_.now = event.time;
  const TcpConnection& seen = event.connection;
  server_ports_.insert(seen.server.port);
  const bool may_be_reversed = !seen.saw_handshake && state_.broker_ports.contains(seen.client.port);
  if (state_.port_is_given && !state_.broker_ports.contains(seen.server.port) && !may_be_reversed) return;
  connections_.try_emplace(seen.number, event, state_).first->second.add(event);
}

void Traffic::forget(std::size_t connection) {
  if (auto captured = connections_.extract(connection)) captured.mapped().finish();
}

TrafficLosses Traffic::finish() {
  for (auto& [number, captured] : connections_) captured.flush();
  for (auto& [number, captured] : connections_) captured.finish();
  connections_.clear();
  return state_.losses;
}

}  // namespace tester
