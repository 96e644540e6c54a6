#include "tester/explore/walker.hpp"

#include <fmt/format.h>

#include "tester/author/validate.hpp"
#include "tester/author/yaml_text.hpp"
#include "tester/explore/reference.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/text.hpp"
#include "tester/walk/moves/waiting.hpp"

namespace tester {
namespace {

constexpr std::chrono::seconds longest_shrinking{60};

std::optional<std::size_t> failed_step(const CaseResult& result) {
  if (result.status != Status::failed || result.transcript.empty()) return std::nullopt;
  return result.transcript.back().step;
}

// A walk that is wrong about who is waiting could have several right answers from there on.
void require_waits_as_meant(const Case& played) {
  for (const Json& entry : played.fixture["steps"]) {
    const auto listen = played.steps.at(entry["step"].get<std::size_t>() - 1).reply().listen;
    if (!listen || (listen->count() == walk::time_to_stay_silent_ms) == (entry["outcome"] == "silent")) continue;
    throw UnplayableCase(fmt::format("at step {} of {}, the reference broker waits otherwise than the walk means it to",
                                     to_text(entry["step"]), played.name));
  }
}

// Most trials of a walk that fails by silence would wait out the whole timeout. This is ample for a broker that has
// answered as this one has. The shrunk walk is played once more with the usual timeout.
Millis patience_after(const Transcript& transcript) {
  Millis slowest{0};
  for (std::size_t at = 1; at + 1 < transcript.size(); ++at) {
    if (transcript[at].outcome == Outcome::reply)
      slowest = std::max(slowest, transcript[at].ended_at - transcript[at - 1].ended_at);
  }
  return std::max(Millis(300), 3 * slowest);
}

void shorten_waits(Case& played, Millis patience) {
  for (Step& step : played.steps) {
    auto* await = std::get_if<AwaitStep>(&step.kind);
    if (await != nullptr && await->reply.listen) await->reply.listen = std::min(*await->reply.listen, patience);
  }
}

}  // namespace

CaseResult Walker::walk(const walk::Theme& theme, Seed seed, const OnProgress& on_progress) const {
  const walk::Plan plan = walk::draw_plan(theme, syllabus_, seed, options_.steps);
  CaseResult result = play(walk::write_walk(plan, syllabus_), seed);
  const std::optional<std::size_t> step = failed_step(result);
  if (!step) return result;

  const walk::FailedPlan least = shrunk({plan, *step}, result, seed, on_progress);
  const InterruptsDeferred until_it_is_saved;
  CaseResult again;
  try {
    again = play(walk::write_walk(least.plan, syllabus_, least.step), seed);
  } catch (const UnplayableCase&) {
    again = {};  // The reference has stalled this time, and the first failure stands.
  }
  const std::optional<std::size_t> last_step = failed_step(again);
  if (!last_step) {
    result.shows += " This walk did not fail every time, so look for a race.";
    save(walk::write_walk(plan, syllabus_, *step), seed, result);
    return result;
  }
  if (*last_step < *step) again.shows += fmt::format(" This walk is shrunk from one of {} steps.", *step);
  save(walk::write_walk(least.plan, syllabus_, *last_step), seed, again);
  return again;
}

StageCases Walker::load(const fs::path& file) const {
  StageCases cases = load_loose_cases(course_, syllabus_.stage_of_walks(), read_file(file), file);
  if (plan_launches(cases, run_.test.cases).empty())
    throw RigError(fmt::format("no case of {} matches \"{}\"", file.string(), run_.test.cases.name_glob));
  return cases;
}

StageResult Walker::replay(StageCases cases, const fs::path& file) const {
  answer_by_reference(course_.files(), cases, run_.test.seed);
  StageResult stage = run_cases(course_, cases, run_);
  for (CaseResult& result : stage.cases) point_to_file(file, run_.test.seed, result);
  return stage;
}

CaseResult Walker::play(const walk::WrittenWalk& written, Seed seed, std::optional<Millis> patience) const {
  StageCases cases;
  try {
    cases = load_loose_cases(course_, syllabus_.stage_of_walks(), yaml_text(written.file), "the walk");
  } catch (const RigError& error) {
    throw UnplayableCase(fmt::format("the reference broker cannot play it, since it has {}", error.what()));
  }
  answer_by_reference(course_.files(), cases, seed);
  require_waits_as_meant(cases.cases.front());
  RunOptions options = run_;
  options.test.seed = seed;
  options.test.cases = {};
  if (patience) {
    LaunchOptions& launch = options.test.launch;
    launch.reply_timeout = std::min(launch.reply_timeout, *patience);
    launch.narrator = nullptr;
    launch.program.on_output = nullptr;
    shorten_waits(cases.cases.front(), *patience);
  }
  return std::move(run_cases(course_, cases, options).cases.front());
}

walk::FailedPlan Walker::shrunk(walk::FailedPlan failed, const CaseResult& result, Seed seed,
                                const OnProgress& on_progress) const {
  auto deadline = std::chrono::steady_clock::now() + longest_shrinking;
  const Millis patience = patience_after(result.transcript);
  const std::size_t at_first = failed.step;
  std::size_t fewest = at_first;
  const auto trial = [&](const walk::WrittenWalk& written) -> std::optional<std::size_t> {
    on_progress(
        fmt::format("{} failed at step {}; shrinking it, now to {}", result.name, at_first, counted(fewest, "step")));
    try {
      const auto step = failed_step(play(written, seed, patience));
      fewest = std::min(fewest, step.value_or(fewest));
      return step;
    } catch (const UnplayableCase&) {
      return std::nullopt;
    } catch (const Interrupted&) {
      deadline = {};  // Ctrl-C keeps what has been reached
      return std::nullopt;
    }
  };
  return walk::shrink(std::move(failed), syllabus_, trial, [&] { return std::chrono::steady_clock::now() < deadline; });
}

// The file is named for what it holds, so it never replaces another walk.
void Walker::save(const walk::WrittenWalk& written, Seed seed, CaseResult& result) const {
  const std::string text =
      "# A walk that a broker failed. `brokerlab explore --replay FILE` plays it again.\n" + yaml_text(written.file);
  const fs::path file = options_.save_to / fmt::format("{}-{}.yml", result.name, checksum_text(text));
  try {
    if (!fs::exists(file)) write_file(file, text);
    point_to_file(file, seed, result);
  } catch (const std::runtime_error& error) {
    result.shows += fmt::format(" It was not saved: {}. --save-to names another folder.", error.what());
    result.again = fmt::format("brokerlab explore{}{}{} --case {} --steps {} --seed {}", run_.test.launch_arguments,
                               run_.test.test_arguments, options_.selectors, result.name, options_.steps, seed);
    result.by_hand.clear();
  }
}

void Walker::point_to_file(const fs::path& file, Seed seed, CaseResult& result) const {
  result.shows += " The reference broker has answered in Kafka's place.";
  result.file = file;
  result.again = fmt::format("brokerlab explore{}{}{} --replay {} --seed {}", run_.test.launch_arguments,
                             run_.test.test_arguments, options_.selectors, shell_quote(file.string()), seed);
  result.by_hand.clear();  // they name a stage of the course
}

}  // namespace tester
