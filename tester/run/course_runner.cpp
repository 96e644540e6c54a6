#include "tester/run/course_runner.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/launch/interrupt.hpp"
#include "tester/remote/remote_world.hpp"
#include "tester/run/worker.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

std::vector<const Stage*> with_matching_cases(const Course& course, std::vector<const Stage*> stages,
                                              const CaseFilter& filter) {
  if (filter.takes_all()) return stages;
  const std::string& glob = filter.name_glob;
  std::vector<std::string> names;
  std::erase_if(stages, [&](const Stage* stage) {
    const StageCases cases = load_cases(course, *stage);
    for (const Case& each : cases.cases) names.push_back(each.name);
    return plan_launches(cases, filter).empty();
  });
  if (stages.empty() && glob == "*") throw RigError("these stages have no case of the kind that --only asks for");
  if (stages.empty()) throw RigError(fmt::format("no case matches \"{}\".{}", glob, suggestion(glob, names)));
  return stages;
}

// A fixture starts with it. The steps that follow are long, and are left for the judge to parse.
std::optional<std::string> kafka_of_fixture(const std::string& text) {
  const std::size_t steps = text.find(R"("steps":)");
  Json start = parse_json(text.substr(0, steps) + R"("steps": []})");
  if (!start.contains("kafka")) start = parse_json(text);  // a tool has laid it out otherwise
  return start.contains("kafka") ? std::optional(plain_text(start["kafka"])) : std::nullopt;
}

// A teacher may have recorded another Kafka than the course's: "4.1.0 and 4.4.0".
std::string kafka_of_fixtures(const Course& course, const std::vector<const Stage*>& stages) {
  if (course.files().checkout().empty()) return course.kafka_version();
  std::set<std::string> versions;
  for (const Stage* stage : stages) {
    for (const std::string& path : course.files().list(stage->fixture_folder())) {
      if (!path.ends_with(".json")) continue;
      if (const auto version = kafka_of_fixture(course.files().read(path))) versions.insert(*version);
    }
  }
  return fmt::to_string(fmt::join(versions, " and "));
}

struct InterruptedBuild {};

std::optional<StageResult> failed_first_build(const Course& course, const Stage& first, const RunOptions& options) {
  try {
    return failed_build(course, first, options);
  } catch (const Interrupted&) {
    throw InterruptedBuild{};
  }
}

// Stages run here one at a time, or in workers that keep ahead of the stage whose result is wanted next.
class StageSource {
 public:
  StageSource(const Course& course, const std::vector<const Stage*>& stages, const RunOptions& options)
      : course_(course), stages_(stages), options_(options) {}

  StageResult result_of(std::size_t index) {
    if (!options_.isolate) return run_stage(course_, *stages_[index], options_.test);
    while (true) {
      std::size_t busy = 0;
      for (auto& [position, worker] : workers_) busy += worker.is_done() ? 0 : 1;
      for (; busy < options_.jobs && started_ < stages_.size(); ++busy, ++started_) {
        workers_.try_emplace(started_, options_.test.launch,
                             [&] { return run_stage(course_, *stages_[started_], options_.test); });
      }
      const bool is_done = workers_.at(index).is_done();
      workers_.at(index).pass_on_printed();
      if (is_done) return workers_.extract(index).mapped().result();
      interruptible_sleep(Millis(1));
    }
  }

 private:
  const Course& course_;
  const std::vector<const Stage*>& stages_;
  const RunOptions& options_;
  std::map<std::size_t, Worker> workers_;
  std::size_t started_ = 0;
};

// Empty for a broker that the tester launches.
std::string why_not_there(const TestOptions& options) {
  return options.bootstrap_server ? why_unreachable(options.remote_broker()) : "";
}

// What keeps a broker from starting may be one stage's files. So a run that is to keep going gives up only if nothing
// can be started, or if the first few stages have each waited in vain for as long as they may.
bool will_never_start(const RunResult& run, const RunOptions& options) {
  constexpr std::size_t most_timeouts = 3;
  const LaunchOptions& launch = options.test.launch;
  const auto never_started = [](const StageResult& stage) {
    return std::ranges::all_of(stage.cases, [](const CaseResult& each) { return each.transcript.empty(); });
  };
  const auto timed_out = [&](const StageResult& stage) {
    return std::chrono::duration<double>(stage.seconds) >= launch.start_timeout - Millis(1);
  };
  if (options.test.bootstrap_server || !std::ranges::all_of(run.stages, never_started)) return false;
  if (!options.test.keep_going || launch.program.is_unrunnable()) return true;
  return run.stages.size() == most_timeouts && std::ranges::all_of(run.stages, timed_out);
}

// Why no later stage is worth running; empty if they are.
std::string reason_to_stop(const RunResult& run, const RunOptions& options) {
  const StageResult& last = run.stages.back();
  if (last.status != Status::failed) return "";
  if (will_never_start(run, options)) return "the broker does not start";
  if (!why_not_there(options.test).empty()) return "the broker no longer accepts connections";
  return options.test.keep_going ? "" : last.slug + " failed";
}

void run_until_stopped(const Course& course, const std::vector<const Stage*>& stages, const RunOptions& options,
                       const RunListener& listener, RunResult& run, std::string& why_stopped) {
  const LaunchOptions& launch = options.test.launch;
  const bool launches = !options.test.bootstrap_server && options.test.attachment == nullptr;
  std::optional<Turn> turn;
  if (launches && !options.isolate) turn.emplace(launch.port, launch.log_directory);
  StageSource source(course, stages, options);
  for (std::size_t index = 0; index < stages.size() && why_stopped.empty(); ++index) {
    listener.on_start(*stages[index], index, stages.size());
    const auto unbuilt = index == 0 && launches ? failed_first_build(course, *stages[0], options) : std::nullopt;
    listener.on_result(run.stages.emplace_back(unbuilt ? *unbuilt : source.result_of(index)));
    why_stopped = unbuilt ? "the build failed" : reason_to_stop(run, options);
  }
}

}  // namespace

std::optional<StageResult> failed_build(const Course& course, const Stage& first, const RunOptions& options) {
  const LaunchOptions& launch = options.test.launch;
  std::optional<LogDirectoryLoan> log_directory;  // a build may put files there
  if (!options.isolate) {
    require_free_port(launch.port);
    log_directory.emplace(launch.log_directory, launch.program.directory);
  }
  std::string output;
  try {
    launch.program.build(output);
    return std::nullopt;
  } catch (const BrokerFault& fault) {
    StageResult result = skipped_stage(course, first, options.test, "the build failed");
    result.status = result.cases.front().status = Status::failed;
    result.cases.front().message = fault.what();
    result.cases.front().broker_output = output;
    return result;
  }
}

StageResult run_cases(const Course& course, const StageCases& cases, const RunOptions& options) {
  const auto run = [&] { return run_stage(course, cases, options.test); };
  if (!options.isolate) return run();
  Worker worker(options.test.launch, run);
  for (; !worker.is_done(); interruptible_sleep(Millis(1))) worker.pass_on_printed();
  worker.pass_on_printed();
  return worker.result();
}

RunResult run_stages(const Course& course, const std::vector<const Stage*>& stages, const RunOptions& options,
                     const RunListener& listener) {
  const std::vector<const Stage*> selected = with_matching_cases(course, stages, options.test.cases);
  if (const std::string why = why_not_there(options.test); !why.empty()) throw RigError(why);
  RunResult run{.seed = options.test.seed, .kafka = kafka_of_fixtures(course, selected)};
  std::string why_stopped;
  try {
    run_until_stopped(course, selected, options, listener, run, why_stopped);
  } catch (const InterruptedBuild&) {
    why_stopped = "the run was interrupted during the build";
  } catch (const Interrupted&) {
    why_stopped = "the run was interrupted";
  }
  while (run.stages.size() < selected.size()) {
    run.stages.push_back(skipped_stage(course, *selected[run.stages.size()], options.test, why_stopped));
  }
  std::ranges::sort(run.stages, {}, [&](const StageResult& stage) { return course.stage(stage.slug).position; });
  return run;
}

}  // namespace tester
