// Who this node is. meta.properties ties a log directory to one cluster and one node.
#pragma once

#include <filesystem>

#include "protocol/types.hpp"
#include "protocol/uuid.hpp"
#include "reference_broker/common/random.hpp"

namespace broker {

struct Identity {
  std::filesystem::path log_dir;
  protocol::NodeId node_id = 1;

  // stage: metadata
  std::string cluster_id{};
  protocol::Uuid directory_id{};
  bool is_stored = false;
};

// stage: metadata
// Fills the ids in: from the file, or new ones if there is none. Changes no file. Throws std::runtime_error if the
// file is malformed or another node's.
void load_identity(Identity& identity, Random& random);
// Throws std::runtime_error if the directory holds logs that have lost the file.
void check_may_format(const Identity& identity);
void write_identity(Identity& identity);

}  // namespace broker
