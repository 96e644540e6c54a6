#include "tester/run/stage_runner.hpp"

#include <fmt/format.h>

#include "tester/play/absence.hpp"
#include "tester/play/ask.hpp"
#include "tester/play/judge_case.hpp"
#include "tester/remote/remote_case.hpp"
#include "tester/run/attached_world.hpp"
#include "tester/run/attempts.hpp"
#include "tester/run/breakpoints.hpp"
#include "tester/run/by_hand.hpp"
#include "tester/storm/play_storm.hpp"

namespace tester {
namespace {

// For what a broker prints about a case's last step, before the next case or SIGKILL comes.
constexpr Millis time_for_last_output{20};

// The same seed does not make the same race.
constexpr const char* repeat_for_a_race = " --repeat 20";

// The result is made anew, so that a field which CaseResult gains later is withheld too.
CaseResult verdict_alone(const CaseResult& result, std::string name) {
  const char* message = result.status == Status::passed   ? ""
                        : result.status == Status::failed ? "it failed, and no more is told of a hidden case"
                                                          : "it was not played";
  return {.name = std::move(name), .status = result.status, .message = message, .is_undecided = result.is_undecided};
}

class StageRun {
 public:
  StageRun(const Course& course, StageCases cases, const TestOptions& options)
      : course_(course), options_(options), cases_(std::move(cases)), launches_(plan_launches(cases_, options.cases)) {
    for (const auto& launch : launches_) {
      for (const Case* each : launch) {
        const CaseResult untried{.name = each->name,
                                 .shows = each->shows,
                                 .again = fmt::format("brokerlab test{}{} --stage {} --case {} --seed {}",
                                                      options_to_repeat(*each).launch_arguments, options.test_arguments,
                                                      cases_.stage->slug, each->name, options.seed)};
        attempts_.try_emplace(each, cases_, *each, untried, options.launch.reply_timeout);
      }
    }
  }

  void run() {
    const AbsenceWatch watch;
    for (std::vector<const Case*> waiting : launches_) {
      while (!waiting.empty() && why_ended_.empty()) {
        if (options_.bootstrap_server) {
          run_remotely(*waiting.front());
          waiting.erase(waiting.begin());
        } else {
          run_until_failure(waiting);
        }
      }
    }
  }

  const std::string& why_ended() const { return why_ended_; }

  bool withholds_a_case() const {
    return options_.withholds_hidden &&
           std::ranges::any_of(attempts_, [](const auto& each) { return each.first->hidden; });
  }

  StageResult result(const std::string& why_skipped) {
    StageResult stage{.slug = cases_.stage->slug, .name = cases_.stage->name};
    if (options_.cases.hidden == true) stage.name += " (hidden cases)";
    for (auto& [each, attempts] : attempts_) {
      CaseResult& result = attempts.result();
      if (result.status == Status::skipped && result.message.empty()) result.message = why_skipped;
      if (result.status != Status::skipped && stage.status != Status::failed) stage.status = result.status;
      result.by_hand = commands_by_hand(options_to_repeat(*each), *cases_.stage, *each, result);
      if (result.broken_promise && options_.attachment == nullptr) result.again += repeat_for_a_race;
      if (each->hidden && options_.withholds_hidden) result = verdict_alone(result, hidden_case_name(cases_, *each));
      stage.cases.push_back(std::move(result));
    }
    // A running broker may be unfit for most cases, and the few that are left do not show that it has the stage.
    const bool is_mostly_skipped =
        options_.bootstrap_server && stage.count(Status::skipped) > stage.count(Status::passed);
    if (stage.status == Status::passed && (is_mostly_skipped || stage.has_undecided_case()))
      stage.status = Status::skipped;
    return stage;
  }

 private:
  // The reader's copy of a teacher's course lies elsewhere than the grader's.
  TestOptions options_to_repeat(const Case& each) const {
    TestOptions options = options_;
    if (options.is_graded && (cases_.stage->is_added || each.is_added)) options.launch_arguments = " --course COURSE";
    return options;
  }

  // A running broker cannot be launched afresh, so each attempt has other names instead.
  void run_remotely(const Case& each) {
    Attempts& attempts = attempts_.at(&each);
    do {
      const Seed seed = options_.seed + attempts.void_count();
      run_remote_case(course_.files(), cases_, each, options_.remote_broker(), seed, attempts.begin());
    } while (!attempts.conclude());
    consider_ending(each, attempts.result());
  }

  // A learner reads one failure at a time, so the cases after it are worth running only while they cost nothing.
  void consider_ending(const Case& played, const CaseResult& result) {
    if (options_.keep_going || result.status != Status::failed) return;
    const bool timed_out = result.mismatch && result.transcript.back().outcome == Outcome::silent &&
                           !played.steps.at(result.transcript.back().step - 1).reply().listen;
    const auto waited_in_vain = [&](const ShownOperation& each) {
      return !each.is_answered && each.ended - each.sent >= options_.launch.reply_timeout;
    };
    if (timed_out || (result.broken_promise && std::ranges::any_of(result.broken_promise->proof, waited_in_vain)))
      why_ended_ = played.name + " waited in vain for a reply, and so might each of the rest";
    if (options_.attachment != nullptr) why_ended_ = played.name + " failed, and the rest would need a new start";
  }

  std::unique_ptr<LiveWorld> world_for(const std::vector<const Case*>& cases) const {
    if (options_.attachment == nullptr)
      return std::make_unique<LiveWorld>(course_.files(), cases_, cases, options_.seed, options_.launch);
    return std::make_unique<AttachedWorld>(course_.files(), cases_, cases, options_.seed, options_.launch,
                                           *options_.attachment);
  }

  // One launch. After a failure or a stall the broker may be in any state, so the cases still waiting get a new one.
  void run_until_failure(std::vector<const Case*>& waiting) {
    const std::unique_ptr<LiveWorld> launch = world_for(waiting);
    LiveWorld& world = *launch;
    for (Symbols& symbols : world.symbols()) {
      Attempts& attempts = attempts_.at(&symbols.owner());
      CaseResult& result = attempts.begin();
      const std::string earlier_output = world.broker_output();
      // A broker may listen before it is ready, and would then be slow on every fresh launch. CodeCrafters' stages
      // promise that no connection comes but the case's own.
      run_case(world, symbols, attempts.has_broker_stalled() && cases_.stage->codecrafters.empty(), result);
      const bool went_well = result.status == Status::passed;
      // A stall under --attach is a breakpoint, and would only come again.
      const bool is_over = options_.attachment != nullptr || attempts.conclude();
      if (is_over) waiting.erase(waiting.begin());
      if (!is_over || result.is_undecided) cannot_launch_ = false;
      const bool is_last = waiting.empty() || !went_well || !is_over || result.status != Status::passed;
      if (is_last) world.end_launch();
      result.broker_output = world.broker_output();
      // What it printed about other cases would be read as about this one. Only of a broker that is gone may that be
      // the cause.
      const bool is_there = result.mismatch && result.transcript.back().outcome != Outcome::closed;
      if (is_there && result.broker_output.starts_with(earlier_output))
        result.broker_output.erase(0, earlier_output.size());
      if (cannot_launch_) {
        result.diagnosis = options_.launch.program.why_it_did_not_start(result.broker_output);
        why_ended_ = "the broker does not start";
      } else if (is_over) {
        consider_ending(symbols.owner(), result);
      }
      if (narrator_ != nullptr) narrator_->end_case(result, is_over);
      if (is_last) return;
      world.close_connections();
    }
  }

  void run_case(LiveWorld& world, Symbols& symbols, bool wants_warming, CaseResult& result) {
    if (narrator_ != nullptr) narrator_->begin_case(cases_.stage->slug, result);
    if (options_.attachment != nullptr) {
      for (const std::string& need : needs_of(cases_, symbols.owner())) narrator_->remark("  " + need);
    }
    try {
      if (&symbols == &world.symbols().front()) world.start_broker();
      if (wants_warming)
        ask(world, "ApiVersions", 4, {{"ClientSoftwareName", "brokerlab"}, {"ClientSoftwareVersion", "1.0"}});
      judge_case(course_.files(), cases_, world, symbols, options_.launch.log_directory, result);
      play_storm(world, symbols, result);
    } catch (const BrokerFault& fault) {
      result.status = Status::failed;
      result.message = fault.what();
      cannot_launch_ = dynamic_cast<const LaunchFailure*>(&fault) != nullptr && result.transcript.empty();
    }
    const bool lost_contact =
        result.mismatch ? result.transcript.back().outcome == Outcome::closed : result.status == Status::failed;
    if (const auto ending = lost_contact ? world.describe_ending(time_to_exit) : std::nullopt) {
      const bool says_it_all = result.mismatch && result.transcript.back().received.empty();
      result.message =
          says_it_all ? *ending + ", before it replied" : fmt::format("{}, and {}", *ending, result.message);
    } else if (options_.attachment != nullptr) {
      allow_for_breakpoints(cases_, symbols.owner(), result);
    }
    world.await_output(time_for_last_output);
  }

  const Course& course_;
  const TestOptions& options_;
  Narrator* const narrator_ = options_.launch.narrator;
  const StageCases cases_;
  const Launches launches_;
  std::map<const Case*, Attempts> attempts_;  // the cases lie in one vector, so this is their order in the file
  bool cannot_launch_ = false;
  std::string why_ended_;  // before all its cases were played
};

}  // namespace

StageResult run_stage(const Course& course, const Stage& stage, const TestOptions& options) {
  const StageCases cases = load_cases(course, stage);
  TestOptions round = options;
  double seconds = 0;
  for (std::size_t played = 1;; ++played, ++round.seed) {
    StageResult result = run_stage(course, cases, round);
    result.rounds = played;
    result.seconds = seconds += result.seconds;
    if (result.status != Status::passed || played >= options.rounds) return result;
  }
}

StageResult run_stage(const Course& course, StageCases cases, const TestOptions& options) {
  const auto start = std::chrono::steady_clock::now();
  StageRun run(course, std::move(cases), options);
  run.run();
  StageResult result = run.result(run.why_ended());
  // A broker could spell out a hidden request by how long it takes.
  if (!run.withholds_a_case())
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return result;
}

StageResult skipped_stage(const Course& course, const Stage& stage, const TestOptions& options,
                          const std::string& reason) {
  return StageRun(course, load_cases(course, stage), options).result(reason);
}

}  // namespace tester
