#include "reference_broker/command_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "reference_broker/common/stage.hpp"
#include "reference_broker/common/text.hpp"

namespace broker {

const char* const usage =
    "brokerlab's reference Kafka broker.\n\n"
    "Usage: brokerlab-broker [server.properties] [OPTION]...\n\n"
    "  server.properties     Kafka's settings. Without any, it listens on 127.0.0.1:9092 and stores in "
    "/tmp/kafka-logs.\n"
    "  --stage SLUG          Be the broker as it stands after this stage of the course.\n"  // not exported
    "  --override KEY=VALUE  Set one setting, over the file's.\n"
    "  --faults FILE         Misbehave as this script says. SIGHUP reads it again.\n"  // not exported
    "  -h, --help            Show this text.\n";

namespace {

constexpr auto option_names = std::to_array<std::string_view>({
    "--stage",   // not exported
    "--faults",  // not exported
    "--override",
    "--help",
});

// not exported
Stage stage_given(std::string_view slug) {
  if (const std::optional<Stage> stage = stage_named(slug)) return *stage;
  throw UsageError(
      fmt::format("there is no stage {}. Did you mean \"{}\"?", in_quotes(slug), nearest(slug, stage_slugs())));
}

void set_option(CommandLine& line, std::string_view name, std::string_view value) {
  if (std::ranges::find(option_names, name) == option_names.end()) {
    throw UsageError(
        fmt::format("there is no option {}. Did you mean {}?", in_quotes(name), nearest(name, option_names)));
  }
  if (value.empty()) throw UsageError(fmt::format("{} needs a value", name));
  if (name == "--stage") line.stage = stage_given(value);  // not exported
  if (name == "--faults") line.faults_file = value;        // not exported
  if (name == "--override") {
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
