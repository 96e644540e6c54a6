// An entry of a file in faults/: a mistake, and the case that must catch it. docs/faulty-brokers.md has the keys.
#pragma once

#include <algorithm>

#include "tester/files.hpp"
#include "tester/json.hpp"

namespace faulty {

using protocol::Json;

// Starts the line with which the proxy reports trouble of its own.
constexpr const char* proxy_error_marker = "faulty-broker cannot go on: ";

// Names a file, to which the proxy appends the number of each edit when it first changes a message.
constexpr const char* edit_trace_variable = "FAULTY_BROKER_TRACE";

// The name, in any file, of a proxy that makes no mistake.
constexpr const char* no_fault = "none";

struct Fault {
  tester::fs::path file;
  std::string name;

  // What the tester must make of it.
  std::string stage;
  std::string failing_case;
  std::vector<std::string> says;
  std::vector<std::string> never_says;
  bool undiagnosed = false;
  std::vector<std::string> passes;

  // The mistake.
  Json edits = Json::array();
  Json settings = Json::object();
  std::vector<std::string> behaviours;
  std::string broker_stage;
  std::string replays;

  // It differs from Kafka only in ways that no client may rely on, so there is no case that it must fail.
  bool is_legal() const { return stage.empty(); }

  bool behaves(std::string_view way) const { return std::ranges::count(behaviours, way) > 0; }
};

// Both throw RigError, naming the file and the entry.
std::vector<Fault> read_faults(const tester::fs::path& file);
Fault find_fault(const tester::fs::path& file, const std::string& name);

}  // namespace faulty
