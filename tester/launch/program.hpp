// The launch contract: which program is the broker under test, and how it is built and started.
#pragma once

#include <memory>

#include "tester/launch/process.hpp"

namespace tester {

struct Program {
  static constexpr std::chrono::minutes max_build_time{10};

  fs::path directory = ".";
  std::string command;  // a shell command; empty for the directory's own scripts
  std::string wrapper;  // a shell command under which the build and the broker run, such as a sandbox
  OnOutput on_output;   // of the build and the broker; may be empty
  OutputTo output_to = OutputTo::pipe;

  // Runs .codecrafters/compile.sh, where there is one. Throws BrokerFault, with what it printed in `output`.
  void build(std::string& output) const;

  // True if its script is missing or cannot be run, so that no stage could start it.
  bool is_unrunnable() const;

  // From what a launch printed before it ended. Empty if that shows no cause.
  std::string why_it_did_not_start(const std::string& output) const;

  // True if one of its scripts is run as if it lay in the root, or with a stand-in for vcpkg.
  bool is_adapted() const;

  // Throws BrokerFault, saying what to do, if it cannot be started.
  std::unique_ptr<Process> start(const fs::path& properties) const;
};

}  // namespace tester
