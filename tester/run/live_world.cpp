#include "tester/run/live_world.hpp"

#include <fmt/format.h>

#include <thread>

#include "tester/launch/interrupt.hpp"
#include "tester/launch/kept_output.hpp"
#include "tester/launch/partition_files.hpp"
#include "tester/launch/seed.hpp"
#include "tester/play/settle.hpp"
#include "tester/run/narrator.hpp"

namespace tester {

LiveWorld::LiveWorld(const StageCases& stage, const Case& first, Seed seed, LaunchOptions options)
    : SocketWorld(options.reply_timeout),
      stage_(stage),
      options_(std::move(options)),
      identity_(with_settings(launched_broker(seed, options_.port), stage, first)) {}

LiveWorld::LiveWorld(const CourseFiles& course, const StageCases& stage, const std::vector<const Case*>& cases,
                     Seed seed, LaunchOptions options)
    : LiveWorld(stage, *cases.front(), seed, std::move(options)) {
  require_free_port(options_.port);
  log_directory_.emplace(options_.log_directory, options_.program.directory);
  seed_log_directory(course, cases, seed);
  write_file(scratch_ / "server.properties", properties_for(*cases.front()));
}

void LiveWorld::seed_log_directory(const CourseFiles& course, const std::vector<const Case*>& cases, Seed seed) {
  symbols_.clear();
  for (const Case* each : cases) symbols_.emplace_back(stage_, *each, seed, identity_);
  write_files(options_.log_directory, seed_files(course, stage_, symbols_, identity_));
}

std::string LiveWorld::properties_for(const Case& first) const {
  const Port controller_port = free_port({options_.port});
  return server_properties(stage_, first, identity_, controller_port, fs::absolute(options_.log_directory));
}

LiveWorld::~LiveWorld() { LiveWorld::stop_broker(true); }

void LiveWorld::start_broker() {
  try {
    process_ = options_.program.start(scratch_ / "server.properties");
  } catch (const BrokerFault& fault) {
    throw LaunchFailure(fault.what());
  }
  started_at_ = now();
  has_accepted_ = false;
  settle_if_asked();
}

void LiveWorld::settle_if_asked() {
  if (!options_.settle) return;
  const std::size_t of_cases = opened_connections_.size();
  settle(*this, stage_);
  opened_connections_.resize(of_cases);
}

// The broker goes first, so that it never sees a connection reset under it. The resets that follow leave its port
// in no TIME_WAIT, which would keep a broker without SO_REUSEADDR from binding it again.
void LiveWorld::stop_broker(bool kill) {
  if (!process_) return;
  const bool stopped = kill || process_->terminate(options_.stop_timeout);
  process_->kill();
  earlier_output_ = broker_output();
  process_.reset();
  close_connections(true);
#ifdef __APPLE__
  // There a process leaves its group before its sockets are closed.
  for (int tries = 0; tries < 100 && !port_is_free(options_.port); ++tries) std::this_thread::sleep_for(Millis(10));
#endif
  if (!stopped)
    throw BrokerFault(
        fmt::format("the broker did not stop within {:g} s of SIGTERM", seconds_of(options_.stop_timeout)));
}

bool LiveWorld::suspend_broker() { return process_ && process_->suspend(); }

void LiveWorld::resume_broker() {
  if (process_) process_->resume();
}

bool LiveWorld::broker_has_ended() {
  throw_if_interrupted();
  return !process_ || process_->has_ended();
}

std::optional<std::string> LiveWorld::describe_ending(Millis wait) {
  if (!process_ || !process_->wait(wait) || !broker_has_ended()) return std::nullopt;
  return "the broker " + process_->ending()->describe();
}

// Linux has all of 127.0.0.0/8, but macOS only 127.0.0.1.
std::optional<World::Link> LiveWorld::connect_from(const std::string& source) {
  return is_own_address(source) ? std::optional(connect_when_listening(source)) : std::nullopt;
}

// There is no probe for readiness: the case's own first connection is tried until it is accepted.
World::Link LiveWorld::connect_when_listening(const std::string& source) {
  const Millis deadline = has_accepted_ ? now() + options_.reply_timeout : started_at_ + options_.start_timeout;
  static Millis quickest_start{0};  // of this run so far
  const bool is_starting = !has_accepted_;
  while (true) {
    const bool had_ended = broker_has_ended();
    const Millis waited = now() - started_at_;
    if (const auto link = try_to_connect(source, std::max(deadline, now() + wait_slice))) {
      if (is_starting && (quickest_start == Millis(0) || waited < quickest_start)) quickest_start = waited;
      return *link;
    }
    if (has_accepted_ && (had_ended || now() >= deadline))
      throw BrokerFault("no further connection was accepted on " + address());
    if (had_ended) throw LaunchFailure("nothing listened on " + address());
    if (now() >= deadline) {
      throw LaunchFailure(
          fmt::format("the broker is running, but did not listen on {} within {:g} s (--start-timeout allows longer)",
                      address(), seconds_of(options_.start_timeout)));
    }
    // It is asked often from about when it listened before, and then seldom, to leave a slow broker the processor.
    pause(std::clamp(std::max(quickest_start * 9 / 10 - waited, waited / 20), Millis(1), wait_slice));
  }
}

std::optional<World::Link> LiveWorld::try_to_connect(const std::string& source, Millis deadline) {
  await_output(Millis(0));
  if (narrator() != nullptr) narrator()->hold_output(true);
  auto socket = Socket::connect(identity_.host, identity_.port, instant_of(deadline), nullptr, source);
  if (!socket) {
    if (narrator() != nullptr) narrator()->hold_output(false);
    return std::nullopt;
  }
  has_accepted_ = true;
  opened_connections_.push_back({socket->local_port(), std::chrono::system_clock::now()});
  return adopt(std::move(*socket));
}

std::string LiveWorld::address() const { return fmt::format("{}:{}", identity_.host, identity_.port); }

void LiveWorld::await_output(Millis moment) {
  if (narrator() == nullptr || !process_) return;
  pause(moment);
  process_->catch_up();
}

// The moment is for a broker that prints about the last step only after its reply, or after it has accepted.
void LiveWorld::step_begins(const Transcript& transcript) {
  await_output(Millis(2));
  if (narrator() != nullptr) narrator()->step(transcript);
}

void LiveWorld::step_was_judged(const Transcript& transcript) {
  await_output(Millis(0));
  if (narrator() != nullptr) narrator()->outcome(transcript);
}

void LiveWorld::damage(const DamageStep& step, const std::string& directory) {
  damage_partition_file(options_.log_directory / directory, step);
}

PartitionFiles LiveWorld::read_partition(const Case& /*owner*/, const Step& step, const std::string& directory) {
  return read_partition_files(options_.log_directory / directory, step.files()->suffixes);
}

std::string LiveWorld::broker_output() const {
  return kept_output(earlier_output_ + (process_ ? process_->output() : ""));
}

}  // namespace tester
