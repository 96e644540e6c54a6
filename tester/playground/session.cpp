#include "tester/playground/session.hpp"

#include <fmt/format.h>

#include <fstream>

#include "tester/launch/interrupt.hpp"
#include "tester/launch/port_holders.hpp"
#include "tester/launch/seed.hpp"
#include "tester/playground/wiretap.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr Millis session_turn{20};

// 19092 beside 9092, where it can be, so that a client's command line serves for the next run too.
Port spare_port_beside(Port port) {
  const int usual = port + 10'000;
  return usual <= UINT16_MAX && port_is_free(static_cast<Port>(usual)) ? static_cast<Port>(usual) : free_port();
}

// A broker refuses a directory that was another node's, and a case may have given it any id.
std::optional<std::int64_t> node_id_in(const fs::path& log_directory) {
  constexpr std::string_view key = "node.id=";
  std::ifstream file(log_directory / "meta.properties");
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with(key)) return parse_integer(line.substr(key.size()), 0, INT32_MAX);
  }
  return std::nullopt;
}

class Session {
 public:
  Session(const CourseFiles& course, const Scene& scene, SessionOptions options)
      : course_(course), scene_(scene), options_(std::move(options)) {
    launch_.program.output_to = OutputTo::terminal;
    launch_.program.on_output = [this](std::string_view piece) { console_.show_output(piece); };
  }

  int run() {
    require_free_port(launch_.port);
    try {
      prepare();
      start();
      while (!process_->has_ended()) interruptible_sleep(session_turn);
      end();
      console_.say(fmt::format("The broker {}.\n{}", process_->ending()->describe(), where_its_files_are()));
      return process_->ending()->is_success() ? exit_passed : exit_failed;
    } catch (const Interrupted& interrupted) {
      if (!process_) throw;
      stop();
      console_.say(fmt::format("\nStopped the broker.\n{}", where_its_files_are()));
      return 128 + interrupted.signal;
    } catch (const BrokerFault& fault) {
      if (process_) end();
      fmt::print(stderr, "brokerlab: {}\n", printable(fault.what()));
      return exit_failed;
    }
  }

 private:
  // The loan ends before the broker starts. So what the broker writes for a user is never listed as the tester's, and
  // the next test moves it aside where it would remove its own.
  void prepare() {
    std::string build_output;
    if (options_.keep) {
      require_files_to_keep(launch_.log_directory);
      identity_.node_id = static_cast<std::int32_t>(node_id_in(launch_.log_directory).value_or(identity_.node_id));
      return launch_.program.build(build_output);
    }
    {
      const LogDirectoryLoan to_the_build(launch_.log_directory, launch_.program.directory);
      launch_.program.build(build_output);
    }
    const LogDirectoryLoan to_the_seed(launch_.log_directory, launch_.program.directory);
    write_files(launch_.log_directory, seed_files(course_, scene_.stage, symbols_, identity_));
  }

  // The relay should have the port that clients expect, so the broker is asked to listen on a spare one. A broker that
  // does not read `listeners` takes the expected port all the same, and then the relay takes the spare one.
  void start() {
    require_free_port(launch_.port);  // a build can take minutes
    const Port asked = options_.needs_relay() ? spare_port_beside(launch_.port) : launch_.port;
    const Port controller_port = free_port({asked, launch_.port});
    const std::string properties = server_properties(scene_.stage, scene_.chosen(), identity_, controller_port,
                                                     fs::absolute(launch_.log_directory));
    const auto listeners = [&](Port port) {
      return fmt::format("\nlisteners=PLAINTEXT://{}:{},", identity_.host, port);
    };
    write_file(scratch_ / "server.properties", replaced(properties, listeners(launch_.port), listeners(asked)));
    process_ = launch_.program.start(scratch_ / "server.properties");

    const Port taken = wait_until_listening(asked);
    const Port port = taken == asked ? launch_.port : asked;
    if (options_.needs_relay())
      wiretap_.emplace(WiretapPorts{port, taken, launch_.port}, options_.trace, options_.capture, console_);
    std::string text =
        console_.paint.bold(fmt::format("The broker is ready at {}:{}.", identity_.host, port)) + " Ctrl-C stops it.\n";
    if (taken != asked) {
      text += console_.paint.yellow(fmt::format("It took port {0} and not the one in `listeners`, so the relay is on "
                                                "{1}. What goes straight to {0} is not seen.",
                                                taken, port)) +
              "\n";
    } else if (taken != port) {
      text += fmt::format(
          "That is a relay. The broker itself listens on {}, and what goes straight there is not seen.\n", taken);
    }
    console_.say(text + things_to_try(port));
  }

  Port wait_until_listening(Port asked) {
    const auto deadline = std::chrono::steady_clock::now() + launch_.start_timeout;
    while (!process_->has_ended()) {
      for (const Port port : {launch_.port, asked}) {
        if (is_listened_on(port)) return port;
      }
      if (std::chrono::steady_clock::now() > deadline) {
        throw BrokerFault(fmt::format(
            "the broker did not listen on port {} within {} s (--start-timeout allows longer).{}", asked,
            launch_.start_timeout.count() / 1000,
            launch_.port == usual_port ? "" : " With --port, it must read `listeners` from server.properties."));
      }
      interruptible_sleep(session_turn);
    }
    process_->kill();
    throw BrokerFault(fmt::format("the broker {}, and was not seen to listen on port {}. {}",
                                  process_->ending()->describe(), asked,
                                  launch_.program.why_it_did_not_start(process_->output())));
  }

  std::string things_to_try(Port port) const {
    const std::string address = fmt::format("{}:{}", identity_.host, port);
    const std::string server = port == usual_port ? "" : " --bootstrap-server " + address;
    std::string text = fmt::format("  settings  {}\n  files     {}\n", (scratch_ / "server.properties").string(),
                                   launch_.log_directory.string());
    if (wiretap_ && !options_.capture.empty()) text += fmt::format("  capture   {}\n", options_.capture.string());
    std::string first_topic;
    for (const TopicSpec& topic : scene_.chosen().topics) {
      if (!topic.seeded || options_.keep) continue;
      const std::string name = symbols_.front().topic_name(topic.symbol);
      text += fmt::format("  topic     {}, {}, id {}\n", name, counted(topic.partitions, "partition"),
                          symbols_.front().topic_id(topic.symbol).to_string());
      if (first_topic.empty()) first_topic = shell_quote(name);
    }
    text +=
        fmt::format("Try, in another terminal:\n  brokerlab send ApiVersions{}\n  kcat -b {} -L\n", server, address);
    if (!first_topic.empty())
      text += fmt::format("  echo hello | kcat -b {0} -P -t {1}\n  kcat -b {0} -C -t {1} -e\n", address, first_topic);
    return printable(text) + "\n";
  }

  std::string where_its_files_are() const {
    return printable(
        fmt::format("Its files are in {}. --keep starts on them again; a test or another run moves them aside.\n",
                    launch_.log_directory.string()));
  }

  // SIGTERM comes first, so that the broker can leave its files in order.
  void stop() {
    const InterruptsDeferred until_it_has_stopped;
    if (!process_->terminate(Millis(1000))) {
      console_.say(fmt::format("\nWaiting {} s for the broker to stop, before it is killed.\n",
                               launch_.stop_timeout.count() / 1000));
      const auto deadline = std::chrono::steady_clock::now() + launch_.stop_timeout;
      while (process_->is_running() && std::chrono::steady_clock::now() < deadline) interruptible_sleep(session_turn);
    }
    end();
  }

  void end() {
    process_->kill();
    if (wiretap_) wiretap_->finish();
  }

  const CourseFiles& course_;
  const Scene& scene_;
  SessionOptions options_;
  LaunchOptions& launch_ = options_.launch;
  BrokerIdentity identity_ = with_settings(launched_broker(options_.seed, launch_.port), scene_.stage, scene_.chosen());
  std::vector<Symbols> symbols_{Symbols(scene_.stage, scene_.chosen(), options_.seed, identity_)};
  Console console_;
  TemporaryDirectory scratch_;
  std::unique_ptr<Process> process_;
  std::optional<Wiretap> wiretap_;
};

}  // namespace

int run_session(const CourseFiles& course, const Scene& scene, SessionOptions options) {
  if (!options.capture.empty()) require_capture_path(options.capture);
  // Taking the turn would make the directory.
  if (options.keep && !fs::exists(options.launch.log_directory)) require_files_to_keep(options.launch.log_directory);
  const Turn turn(options.launch.port, options.launch.log_directory);
  return Session(course, scene, std::move(options)).run();
}

}  // namespace tester
