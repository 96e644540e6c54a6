// The world with a real broker in it, which is seeded, launched and stopped here.
#pragma once

#include "tester/client/opened_connection.hpp"
#include "tester/identity/symbols.hpp"
#include "tester/launch/log_directory.hpp"
#include "tester/launch/program.hpp"
#include "tester/play/socket_world.hpp"

namespace tester {

// A dying process closes its connections a moment before it can be seen to have ended.
constexpr Millis time_to_exit{250};

class Narrator;

struct LaunchOptions {
  Program program;
  Port port = usual_port;
  fs::path log_directory = usual_log_directory;
  bool settle = false;
  Millis start_timeout{20'000};
  Millis reply_timeout{5'000};
  Millis stop_timeout{10'000};
  Narrator* narrator = nullptr;  // if the steps are to be told as they happen

  // The longer limits that a Java process needs on a busy machine.
  void allow_for_kafka() {
    settle = true;
    start_timeout = stop_timeout = Millis(120'000);
    reply_timeout = Millis(30'000);
  }
};

// The broker did not start, so no other case of the stage could get further.
struct LaunchFailure : BrokerFault {
  using BrokerFault::BrokerFault;
};

class LiveWorld : public SocketWorld {
 public:
  // Seeds the log directory for these cases, and writes server.properties. Call start_broker next.
  LiveWorld(const CourseFiles& course, const StageCases& stage, const std::vector<const Case*>& cases, Seed seed,
            LaunchOptions options);
  ~LiveWorld() override;

  // One for each case, in the order given.
  std::vector<Symbols>& symbols() { return symbols_; }

  Link connect() override { return connect_when_listening(""); }
  std::optional<Link> connect_from(const std::string& source) override;
  void stop_broker(bool kill) override;
  void start_broker() override;
  bool suspend_broker() override;
  void resume_broker() override;
  void damage(const DamageStep& step, const std::string& directory) override;
  PartitionFiles read_partition(const Case& owner, const Step& step, const std::string& directory) override;

  void step_begins(const Transcript& transcript) override;
  void step_was_judged(const Transcript& transcript) override;

  // No further case is played on these files.
  virtual void end_launch() { stop_broker(true); }

  // Gives the broker a moment to print what it will, and passes that on.
  void await_output(Millis moment);

  // "the broker crashed: …", if it has ended by itself. A closed connection may be seen just before the ending.
  virtual std::optional<std::string> describe_ending(Millis wait);

  // What is kept of all that every start of the broker has printed.
  std::string broker_output() const;

  // Those of the cases, and not those that ask whether the broker has settled.
  const std::vector<OpenedConnection>& opened_connections() const { return opened_connections_; }

 protected:
  // Writes nothing yet.
  LiveWorld(const StageCases& stage, const Case& first, Seed seed, LaunchOptions options);

  void seed_log_directory(const CourseFiles& course, const std::vector<const Case*>& cases, Seed seed);
  std::string properties_for(const Case& first) const;
  void settle_if_asked();
  std::optional<Link> try_to_connect(const std::string& source, Millis deadline);
  std::string address() const;
  Narrator* narrator() const { return options_.narrator; }

 private:
  bool broker_has_ended() override;
  virtual Link connect_when_listening(const std::string& source);

  const StageCases& stage_;
  LaunchOptions options_;
  BrokerIdentity identity_;
  std::vector<Symbols> symbols_;
  std::optional<LogDirectoryLoan> log_directory_;
  TemporaryDirectory scratch_;
  std::unique_ptr<Process> process_;
  Millis started_at_{};
  bool has_accepted_ = false;
  std::string earlier_output_;
  std::vector<OpenedConnection> opened_connections_;
};

}  // namespace tester
