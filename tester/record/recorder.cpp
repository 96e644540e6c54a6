#include "tester/record/recorder.hpp"

#include <fmt/format.h>

#include "tester/capture/live_capture.hpp"
#include "tester/launch/partition_files.hpp"
#include "tester/launch/prepared.hpp"
#include "tester/launch/seed.hpp"
#include "tester/play/absence.hpp"
#include "tester/play/player.hpp"
#include "tester/play/stall.hpp"
#include "tester/record/kafka_log.hpp"
#include "tester/record/recorded_world.hpp"
#include "tester/record/served_versions.hpp"
#include "tester/run/live_world.hpp"
#include "tester/storm/play_storm.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

std::string why_silent(const Event& event) {
  const Json& body = event.request->body;
  if (body.contains("Acks") && body["Acks"] == 0)
    return "Kafka sent nothing, since Acks is 0 unless you give it. Write Acks: -1, or `as` to send without waiting";
  return "Kafka sent nothing. Where that is the point, give listen_ms";
}

std::string broken_promise_text(const BrokenPromise& broken) {
  std::string text = fmt::format("Kafka broke the promise \"{}\": {}", broken.promise, broken.how);
  for (const ShownOperation& each : broken.proof) {
    text += fmt::format("; #{} is {} → {}, from {} to {} µs", each.number, each.request, each.reply, each.sent.count(),
                        each.ended.count());
  }
  return text;
}

constexpr std::size_t most_recordings = 5;

Obstacle obstacle_of(const BrokerFault& fault, LiveWorld& world, const Transcript& transcript) {
  const std::optional<std::string> ending = world.describe_ending(time_to_exit);
  world.end_launch();
  const std::string log = world.broker_output();
  Obstacle obstacle{.reason = ending ? replaced(*ending, "the broker", "Kafka") : fault.what()};
  if (const std::string cause = cause_in_kafka_log(log); ending && !cause.empty()) obstacle.reason += ". " + cause;
  if (!transcript.empty()) {
    const Event& last = transcript.back();
    obstacle.reason = fmt::format("at step {}, {}", last.step, obstacle.reason);
    if (last.outcome == Outcome::reply)
      obstacle.detail = fmt::format("Kafka's last reply: {}\n", to_text(last.reply.body).substr(0, 2000));
  }
  obstacle.detail += log.empty() ? "Kafka printed nothing." : "The end of Kafka's log:\n" + end_of_kafka_log(log);
  return obstacle;
}

// One attempt at recording a stage. `root` is laid out as a checkout.
class Take {
 public:
  Take(const Kafka& kafka, const StageCases& stage, const RecordingOptions& options, const fs::path& root)
      : kafka_(kafka), stage_(stage), options_(options), root_(root), folder_(root / stage.stage->fixture_folder()) {
    launch_ = {.program = {.command = kafka.server_command()}, .port = free_port(), .log_directory = scratch_ / "logs"};
    launch_.allow_for_kafka();
  }

  void record() {
    fs::remove_all(folder_);
    fs::create_directories(folder_);
    if (stage_.prepare) prepare();
    // Storms are played apart, before the capture begins. Their traffic would only swamp it.
    play_cases(Pass::storms, &Case::has_storm);
    LiveCapture capture(launch_.port);
    play_cases(Pass::capture,
               [&](const Case& each) { return !left_out_.contains(each.name) && !each.steps.front().is<StormStep>(); });
    capture.finish(folder_ / capture_name, connections_);
  }

  // Both are by the name of the case.
  const std::map<std::string, Stall>& stalls() const { return stalls_; }
  const std::map<std::string, Obstacle>& left_out() const { return left_out_; }

 private:
  enum class Pass { storms, capture };

  void play_cases(Pass pass, const std::function<bool(const Case&)>& is_wanted) {
    pass_ = pass;
    for (std::vector<const Case*> waiting : plan_launches(stage_)) {
      std::erase_if(waiting, [&](const Case* each) { return !is_wanted(*each); });
      while (!waiting.empty()) {
        LiveWorld world(CourseFiles(root_), stage_, waiting, options_.seed, launch_);
        waiting.erase(waiting.begin(), waiting.begin() + play_launch(world));
      }
    }
  }

  void prepare() {
    const fs::path prepared = root_ / prepared_folder(*stage_.stage);
    if (!options_.prepared.empty()) return fs::copy(options_.prepared, prepared);
    LiveWorld world(CourseFiles(root_), stage_, {&*stage_.prepare}, recording_seed, launch_);
    play_launch(world);
    world.stop_broker(false);
    write_files(prepared,
                read_partition_files(launch_.log_directory / metadata_log_directory, {".log", ".checkpoint"}));
  }

  // Gives the number of cases that are done with. After a fault Kafka may be in any state, so the rest need another.
  std::ptrdiff_t play_launch(LiveWorld& world) {
    std::vector<Symbols>& cases = world.symbols();
    const std::optional<ServedVersions> served = start_kafka(world);
    for (auto each = cases.begin(); served && each != cases.end(); ++each) {
      if (const std::string lacked = served->lacked_by(each->owner()); !lacked.empty()) {
        leave_out(each->owner(), {lacked, options_.keep_going ? "" : how_to_mean_it});
      } else if (!play(world, *each)) {
        return each - cases.begin() + 1;
      }
    }
    return std::ssize(cases);
  }

  std::optional<ServedVersions> start_kafka(LiveWorld& world) {
    try {
      world.start_broker();
      return ServedVersions(world);
    } catch (const BrokerFault& fault) {
      const Obstacle obstacle = obstacle_of(fault, world, {});
      for (const Symbols& symbols : world.symbols()) leave_out(symbols.owner(), obstacle);
      return std::nullopt;
    }
  }

  // False after a fault.
  bool play(LiveWorld& world, Symbols& symbols) {
    const Case& owner = symbols.owner();
    const Millis absent_before = time_absent();
    const auto earlier_connections = std::ssize(world.opened_connections());
    CaseResult result;
    Transcript& transcript = result.transcript;
    try {
      world.close_connections();
      play_case(world, symbols, transcript, [&](const Step& step) {
        const Event& event = transcript.back();
        if (event.outcome == Outcome::silent && !step.reply().listen) throw BrokerFault(why_silent(event));
        if (!is_preparation(owner)) write_files(folder_ / recorded_files_folder(owner, step), event.files);
        return true;
      });
      if (pass_ == Pass::storms) play_storm(world, symbols, result);
      if (const auto& broken = result.broken_promise) throw BrokerFault(broken_promise_text(*broken));
      // Its death must not be recorded as its answer.
      const bool was_closed = std::ranges::count(transcript, std::optional(Outcome::closed), &Event::outcome) > 0;
      if (was_closed && world.describe_ending(time_to_exit)) throw BrokerFault("Kafka died");
    } catch (const BrokerFault& fault) {
      std::optional<Stall> stall = find_stall(stage_, owner, transcript, absent_before, world.reply_timeout());
      const Obstacle obstacle = obstacle_of(fault, world, transcript);
      if (!stall) leave_out(owner, obstacle);
      if (stall) stalls_[owner.name] = {.is_gross = true, .text = stall->text + ". After that, " + obstacle.reason};
      return false;
    }
    if (auto stall = find_stall(stage_, owner, transcript, absent_before, world.reply_timeout()))
      stalls_[owner.name] = *stall;
    const std::vector<OpenedConnection>& opened = world.opened_connections();
    if (!is_preparation(owner) && pass_ == Pass::capture)
      connections_.insert(connections_.end(), opened.begin() + earlier_connections, opened.end());
    return true;
  }

  bool is_preparation(const Case& each) const { return stage_.prepare && &each == &*stage_.prepare; }

  void leave_out(const Case& each, const Obstacle& obstacle) {
    if (!options_.keep_going || is_preparation(each)) {
      throw RigError(fmt::format("{} › {} cannot be recorded from Kafka {}: {}\n{}", stage_.stage->slug, each.name,
                                 kafka_.version(), obstacle.reason, obstacle.detail));
    }
    left_out_[each.name] = obstacle;
  }

  static constexpr const char* how_to_mean_it =
      "If Kafka's refusal is the point, say so in that step with `header: {RequestApiVersion: N}`.";

  const Kafka& kafka_;
  const StageCases& stage_;
  const RecordingOptions& options_;
  const fs::path root_;
  const fs::path folder_;
  const TemporaryDirectory scratch_;
  LaunchOptions launch_;
  Pass pass_ = Pass::capture;
  std::vector<OpenedConnection> connections_;  // of the cases that are recorded
  std::map<std::string, Stall> stalls_;
  std::map<std::string, Obstacle> left_out_;
};

}  // namespace

// No fixture can say whether a stalled recording is right, so it is made again. A small stall of Kafka's that comes
// back in the same case is its own pace on a fresh launch, which no later recording would be without.
Recording::Recording(const Kafka& kafka, StageCases stage, const RecordingOptions& options) : stage_(std::move(stage)) {
  // Seeding reads only the prepared log from the course, and must read this recording's.
  write_file(root_ / definition_file, "slug: recording\n");
  const AbsenceWatch watch;
  std::set<std::string> slow_cases;
  for (std::size_t attempt = 1;; ++attempt) {
    Take take(kafka, stage_, options, root_.path());
    take.record();
    std::string why_void;
    for (const auto& [name, stall] : take.stalls()) {
      const bool is_kafkas_pace = !stall.is_the_machines && !stall.is_gross && !slow_cases.insert(name).second;
      if (!is_kafkas_pace) why_void = fmt::format("{} › {}: {}", stage_.stage->slug, name, stall.text);
    }
    left_out_ = take.left_out();
    if (why_void.empty()) break;
    if (attempt == most_recordings)
      throw RigError(fmt::format("{} recordings stalled, and none is kept. The last, in {}", attempt, why_void));
    fmt::print(stderr, "recording again, after a stall in {}\n", printable(why_void));
  }
  std::erase_if(stage_.cases, [&](const Case& each) { return left_out_.contains(each.name); });
}

void require_right_to_capture() { const LiveCapture trial(free_port()); }

}  // namespace tester
