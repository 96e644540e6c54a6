#include "reference_broker/command_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "reference_broker/text.hpp"

namespace broker {

const char* const usage = R"(brokerlab's reference Kafka broker.

Usage: brokerlab-broker [server.properties] [--stage SLUG] [--override KEY=VALUE]... [--faults FILE]

  server.properties     Kafka's settings. Without any, it listens on 127.0.0.1:9092 and stores in /tmp/kafka-logs.
  --stage SLUG          Be the broker as it stands after this stage of the course.
  --override KEY=VALUE  Set one setting, over the file's.
  --faults FILE         Misbehave as this script says. SIGHUP reads it again.
  -h, --help            Show this text.
)";

namespace {

constexpr std::array<std::string_view, 4> option_names{"--stage", "--override", "--faults", "--help"};

void set_option(CommandLine& line, std::string_view name, std::string_view value) {
  if (std::ranges::find(option_names, name) == option_names.end()) {
    throw UsageError(
        fmt::format("there is no option {}. Did you mean {}?", in_quotes(name), nearest(name, option_names)));
  }
  if (value.empty()) throw UsageError(fmt::format("{} needs a value", name));
  if (name == "--stage") {
    line.stage = value;
  } else if (name == "--faults") {
    line.faults_file = value;
  } else {
    const std::size_t equals = value.find('=');
    if (equals == 0 || equals == std::string_view::npos) {
      throw UsageError(fmt::format("--override needs KEY=VALUE, not {}", in_quotes(value)));
    }
    line.overrides[std::string(trimmed(value.substr(0, equals)))] = value.substr(equals + 1);
  }
}

}  // namespace

CommandLine parse_command_line(std::span<const char* const> words) {
  CommandLine line;
  for (std::size_t next = 0; next < words.size();) {
    const std::string_view word = words[next++];
    const std::string_view name = word.substr(0, word.find('='));
    if (name == "--help" || name == "-h") {
      line.help = true;
    } else if (!word.starts_with('-')) {
      if (line.properties_file) throw UsageError("a second settings file: " + in_quotes(word));
      line.properties_file = word;
    } else if (name != word) {
      set_option(line, name, word.substr(name.size() + 1));
    } else {
      set_option(line, name, next < words.size() ? words[next++] : "");
    }
  }
  return line;
}

}  // namespace broker
