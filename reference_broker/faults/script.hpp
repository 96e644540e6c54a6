// A faults file, as data. docs/faults.md describes the file.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "protocol/codes.hpp"
#include "protocol/types.hpp"
#include "reference_broker/common/clock.hpp"

namespace broker::faults {

// The text starts with the file and line.
struct ScriptError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Where one request meets several, the later in this list wins.
enum class Action { serve, silence, disconnect };

struct Outcome {
  Action action = Action::serve;
  std::optional<protocol::ErrorCode> error;
  Millis delay{0};
  bool after_serving = false;  // the request takes effect, and only its reply suffers
  std::optional<protocol::NodeId> move_to;
  std::optional<protocol::NodeId> stop_node;
  std::optional<protocol::NodeId> start_node;
  std::optional<std::int64_t> times = 1;  // empty: for ever
};

// A condition that is empty holds for every request.
struct Rule {
  int line = 0;
  protocol::ApiKey api{};
  std::optional<protocol::NodeId> node;
  std::optional<std::string> client_id;
  std::optional<std::string> group;
  std::optional<std::string> topic;
  std::optional<protocol::PartitionIndex> partition;
  std::vector<Outcome> outcomes;
};

struct VirtualNode {
  int line = 0;
  std::uint16_t port = 0;  // 0: any that is free
  bool down = false;
  bool listed = true;  // a node that is not listed is only an address to bootstrap from
};

// A topic's name, and one of its partitions or, if empty, all of them.
using PartitionSpan = std::pair<std::string, std::optional<protocol::PartitionIndex>>;

struct Layout {
  std::map<protocol::NodeId, VirtualNode> nodes;  // empty, or else with the broker's own
  std::map<PartitionSpan, protocol::NodeId> leaders;
  std::map<std::string, protocol::NodeId> coordinators;
};

struct ShareScript {
  bool members_only = false;
  std::map<std::pair<std::string, std::string>, std::set<PartitionSpan>> assignments;  // by group and client id
};

struct Script {
  std::vector<Rule> rules;
  Layout layout;
  ShareScript share;
  std::filesystem::path log;  // empty: none
  int log_line = 0;
};

// What a script is checked against.
struct BrokerFacts {
  protocol::NodeId node_id = 1;
  std::set<protocol::ApiKey> served;
};

// Both throw ScriptError, or std::runtime_error for a file that cannot be read. `file` is named in messages, and the
// log's path is relative to it.
Script parse_script(std::string_view text, const std::filesystem::path& file, const BrokerFacts& broker);
Script read_script(const std::filesystem::path& file, const BrokerFacts& broker);

}  // namespace broker::faults
