// Where the broker listens, and the address that it tells clients to use: behind NAT or in a container they differ.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/types.hpp"

namespace broker {

class Settings;

struct Endpoint {
  std::string host;  // to bind, empty means every interface
  std::uint16_t port = 0;

  bool operator==(const Endpoint&) const = default;
  std::string to_string() const;
};

struct Listener {
  std::string name;  // PLAINTEXT
  protocol::NodeId node_id = 0;
  Endpoint bound;
  Endpoint advertised;
  std::optional<std::string> rack{};
};

// From `listeners` and `advertised.listeners`, without the controller's. Never empty.
std::vector<Listener> configured_listeners(const Settings& settings);

}  // namespace broker
