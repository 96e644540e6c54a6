#include "tester/explore/explorer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fnmatch.h>

#include "tester/explore/reference.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

using Clock = std::chrono::steady_clock;

// Walks get two thirds of the time, since each is new, where a storm mostly repeats itself. Every trail is played once
// before any is played again.
Trail* next_trail(std::vector<Trail>& trails) {
  const auto is_walk = [](const Trail& trail) { return trail.theme.has_value(); };
  const auto walks = std::ranges::count_if(trails, is_walk);
  const auto share_used = [&](const Trail& trail) {
    return trail.spent * (is_walk(trail) ? walks : 2 * (std::ssize(trails) - walks));
  };
  Trail* next = nullptr;
  for (Trail& trail : trails) {
    if (trail.last.status != Status::failed && (next == nullptr || share_used(trail) < share_used(*next)))
      next = &trail;
  }
  return next;
}

CaseResult play_storm_case(const Course& course, const Trail& trail, RunOptions options) {
  options.test.seed = trail.seed;
  options.test.cases = {};
  return std::move(run_cases(course, trail.storm, options).cases.front());
}

void note_round(Trail& trail, CaseResult result) {
  if (result.is_undecided && trail.last.status == Status::passed) return;
  trail.requests +=
      std::ranges::count_if(result.transcript, [](const Event& event) { return event.sends() && !event.superseded; });
  trail.rounds += result.is_undecided ? 0 : 1;
  trail.last = std::move(result);
}

}  // namespace

std::vector<Trail> find_trails(const Course& course, const walk::Syllabus& syllabus, const std::string& name_glob) {
  std::vector<Trail> trails;
  for (const walk::Theme& theme : walk::all_themes()) {
    if (syllabus.teaches(theme.needs)) trails.push_back({&syllabus.stage_of_walks(), theme.name, theme});
  }
  for (const Stage& stage : course.stages()) {
    // A hardening stage teaches nothing new, so its storms suit any broker that has what it requires.
    if (!syllabus.teaches(stage.slug) && !(stage.hardening && syllabus.teaches_all_before(stage))) continue;
    if (course.files().read(stage.cases_path()).find("storm:") == std::string::npos) continue;
    StageCases cases = load_cases(course, stage);
    for (const Case& each : std::exchange(cases.cases, {})) {
      if (!each.has_storm() || each.hidden) continue;
      trails.push_back({.stage = &stage, .name = each.name, .storm = cases});
      trails.back().storm.cases = {each};
    }
  }
  if (trails.empty()) {
    throw RigError(
        "these stages leave nothing to explore, since each of their requests stands alone. Walks begin once a broker "
        "has the stage describe-topics");
  }
  std::vector<std::string> names;
  for (const Trail& trail : trails) names.push_back(trail.name);
  std::erase_if(trails, [&](const Trail& trail) { return ::fnmatch(name_glob.c_str(), trail.name.c_str(), 0) != 0; });
  if (trails.empty()) {
    throw RigError(fmt::format("no walk or storm of these stages matches \"{}\". They have {}", name_glob,
                               fmt::join(names, ", ")));
  }
  for (Trail& trail : trails) trail.last = {.name = trail.name, .message = "the run ended before its turn"};
  return trails;
}

void explore(const Course& course, const Walker& walker, const RunOptions& options, std::chrono::seconds time,
             std::vector<Trail>& trails, const ExploreListener& listener) {
  const Clock::time_point start = Clock::now();
  std::map<const Trail*, Seed> seeds_used;
  std::size_t played = 0;
  for (Trail* trail = next_trail(trails); trail != nullptr && Clock::now() < start + time; trail = next_trail(trails)) {
    const Clock::time_point began = Clock::now();
    listener.on_progress(fmt::format("{} of {} s, {} played: {}", (began - start) / std::chrono::seconds(1),
                                     time.count(), played++, trail->name));
    trail->seed = options.test.seed + seeds_used[trail]++;
    try {
      throw_if_interrupted();
      CaseResult result = trail->theme ? walker.walk(*trail->theme, trail->seed, listener.on_progress)
                                       : play_storm_case(course, *trail, options);
      if (result.is_undecided)
        listener.on_set_aside(fmt::format("{}, seed {}: {}", trail->name, trail->seed, result.message));
      note_round(*trail, std::move(result));
    } catch (const UnplayableCase& error) {
      listener.on_set_aside(fmt::format("{}, seed {}: {}", trail->name, trail->seed, error.what()));
    } catch (const Interrupted&) {
      return;
    }
    trail->spent += Clock::now() - began;
    if (trail->last.status != Status::failed) continue;
    listener.on_failure(*trail);
    // A broker that never got as far as a step would fail every other trail in the same way.
    if (!options.test.keep_going || trail->last.transcript.empty()) return;
  }
}

std::string rounds_text(const Trail& trail) {
  if (!trail.theme) return counted(trail.rounds, "storm");
  return fmt::format("{}, {}", counted(trail.rounds, "walk"), counted(trail.requests, "request"));
}

std::vector<StageResult> results_of(const std::vector<Trail>& trails) {
  std::vector<StageResult> stages;
  for (const Trail& trail : trails) {
    if (stages.empty() || stages.back().slug != trail.stage->slug)
      stages.push_back({trail.stage->slug, trail.stage->name});
    StageResult& stage = stages.back();
    CaseResult& result = stage.cases.emplace_back(trail.last);
    if (result.status == Status::passed) result.message = rounds_text(trail);
    if (result.status != Status::skipped && stage.status != Status::failed) stage.status = result.status;
    stage.seconds += trail.spent.count();
  }
  return stages;
}

}  // namespace tester
