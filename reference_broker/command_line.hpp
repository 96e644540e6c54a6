// What brokerlab-broker is asked to do.
#pragma once

#include <optional>
#include <span>
#include <stdexcept>

#include "reference_broker/common/stage.hpp"
#include "reference_broker/config/properties.hpp"

namespace broker {

struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct CommandLine {
  std::optional<std::string> properties_file;
  Properties overrides;
  Stage stage = Stage::all;                // not exported
  std::optional<std::string> faults_file;  // not exported
  bool help = false;
};

extern const char* const usage;

// Throws UsageError.
CommandLine parse_command_line(std::span<const char* const> words);

}  // namespace broker
