// Reads the settings, makes a node, and connects it to the network.
#include "reference_broker/run_broker.hpp"

#include <fmt/format.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <csignal>

#include "reference_broker/common/stage.hpp"
#include "reference_broker/config/listener.hpp"
#include "reference_broker/config/settings.hpp"
#include "reference_broker/config/settings_check.hpp"
#include "reference_broker/faults/install.hpp"
#include "reference_broker/net/drafts/blocking_server.hpp"
#include "reference_broker/net/socket_server.hpp"

namespace broker {
namespace {

void start_logging(const Settings& settings) {
  constexpr std::string_view key = "brokerlab.log.level";
  const std::string name = settings.text(key, "info");
  const spdlog::level::level_enum level = spdlog::level::from_str(name);
  if (level == spdlog::level::off && name != "off")
    throw settings.invalid(key, "must be debug, info, warn, error or off");
  spdlog::set_default_logger(spdlog::stderr_logger_mt("broker"));
  spdlog::set_pattern("%Y-%m-%d %T.%e %l: %v");
  spdlog::set_level(level);
}

// stage: concurrent-clients
// Whatever can be wrong with the settings is found before the node starts, and so before anything on disk changes.
void serve_until_stopped(const Settings& settings, [[maybe_unused]] const CommandLine& line) {
  const std::vector<Listener> listeners = configured_listeners(settings);
  const std::chrono::microseconds spin{settings.integer("brokerlab.network.spin.us", 100, 0, 10'000)};
  const std::size_t max_open_files = raise_open_file_limit();
  EventLoop loop;
  Node node(settings,
            Random::seeded_by_the_system(),  // stage: metadata
            loop);
  SocketServer server(loop, node, max_open_files);

  // not exported
  const auto test_double = line.faults_file ? faults::install(*line.faults_file, node, server) : nullptr;
  loop.on_signal(SIGHUP, [&test_double] {
    if (test_double) test_double->reload();
  });

  if (has(Stage::describe_topic)) node.start();
  for (const int number : {SIGTERM, SIGINT}) loop.on_signal(number, [&loop] { loop.stop(); });
  for (const Listener& listener : listeners) server.listen(listener);
  loop.run(spin);
  spdlog::info("stopping");
  server.close();
  if (has(Stage::indexes)) node.stop();
}

}  // namespace

void run_broker(const CommandLine& line) {
  Settings settings;
  if (line.properties_file) settings = Settings(read_properties(*line.properties_file));
  for (const auto& [key, value] : line.overrides) settings.set(key, value);
  check_settings(settings);  // stage: configs
  start_logging(settings);

  // A client that has gone, or a file at its size limit, should fail one write and not end the process.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  // not exported
  last_stage = line.stage;
  if (line.faults_file && !has(Stage::concurrent_clients))
    throw std::runtime_error("--faults needs a broker that serves several clients at once");

  if (has(Stage::concurrent_clients)) {
    serve_until_stopped(settings, line);
  } else {
    serve_in_turn(settings);
  }
}

}  // namespace broker
