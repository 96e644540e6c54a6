// Turns a broker into a test double for clients: `--faults FILE`. It belongs to no stage.
#pragma once

#include "reference_broker/net/socket_server.hpp"

namespace broker::faults {

class ScriptedFaults {
 public:
  virtual ~ScriptedFaults() = default;

  // Reads the file again. If it is wrong now, that is logged and the old script stays.
  virtual void reload() = 0;
};

// Call it before the node starts, so that a script that is wrong, or needs an API or a port that is not to be had,
// stops the broker before it has touched its logs. Throws std::runtime_error, naming the line.
std::unique_ptr<ScriptedFaults> install(const std::filesystem::path& file, Node& node, SocketServer& server);

}  // namespace broker::faults
