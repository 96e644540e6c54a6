// brokerlab-broker: reads its settings, puts a broker together and runs it.
// It exits with 0 after a clean stop, 1 if it cannot start or go on, and 2 for a wrong call.
#include <fmt/format.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <csignal>

#include "reference_broker/command_line.hpp"
#include "reference_broker/installers.hpp"
#include "reference_broker/settings_check.hpp"

// Scripted faults belong to no stage, so an exported solution lacks them.
#ifdef BROKERLAB_FAULTS
#include "reference_broker/faults/install.hpp"
#else
namespace broker {
static void check_faults(const Settings& /*settings*/, const std::string& /*file*/) {
  throw UsageError("this build has no scripted faults");
}
static void install_faults(Broker& /*broker*/, const std::string& /*file*/) {}
}  // namespace broker
#endif

namespace {

void start_logging(const broker::Settings& settings) {
  constexpr std::string_view key = "brokerlab.log.level";
  const std::string name = settings.text(key, "info");
  const spdlog::level::level_enum level = spdlog::level::from_str(name);
  if (level == spdlog::level::off && name != "off")
    throw settings.invalid(key, "must be debug, info, warn, error or off");
  spdlog::set_default_logger(spdlog::stderr_logger_mt("broker"));
  spdlog::set_pattern("%Y-%m-%d %T.%e %l: %v");
  spdlog::set_level(level);
}

void run_broker(const broker::CommandLine& line) {
  broker::Settings settings;
  if (line.properties_file) settings = broker::Settings(broker::read_properties(*line.properties_file));
  for (const auto& [key, value] : line.overrides) settings.set(key, value);
  broker::check_settings(settings);
  start_logging(settings);
  if (line.faults_file) broker::check_faults(settings, *line.faults_file);

  // A client that has gone, or a file at its size limit, should fail one write and not end the process.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  broker::Broker broker(std::move(settings));
  broker::install_through(broker, line.stage);
  if (line.faults_file) broker::install_faults(broker, *line.faults_file);
  broker.run();
}

}  // namespace

int main(int count, char** words) {
  try {
    const broker::CommandLine line = broker::parse_command_line({words + 1, words + count});
    if (line.help) {
      fmt::print("{}", broker::usage);
    } else {
      run_broker(line);
    }
    return 0;
  } catch (const broker::UsageError& error) {
    std::fprintf(stderr, "brokerlab-broker: %s\nSee brokerlab-broker --help.\n", error.what());
    return 2;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "brokerlab-broker: %s\n", error.what());
    return 1;
  }
}
