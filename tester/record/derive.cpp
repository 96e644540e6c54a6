#include "tester/record/derive.hpp"

#include <fmt/format.h>

#include "tester/judge/describe.hpp"
#include "tester/judge/judge.hpp"
#include "tester/launch/seed.hpp"
#include "tester/record/recorded_world.hpp"
#include "tester/run/player.hpp"

namespace tester {
namespace {

// Plays every case against the recording, in the order in which it was recorded.
template <class OnStep>
void replay_stage(const StageCases& stage, const fs::path& folder, Derived& derived, OnStep on_step) {
  RecordedWorld world(folder);
  for (const auto& launch : plan_launches(stage)) {
    for (const Case* each : launch) {
      Symbols symbols(stage, *each, recording_seed,
                      with_settings(launched_broker(recording_seed, world.port()), stage, *each));
      Transcript& transcript = derived.transcripts[each->name] = {};
      try {
        play_case(world, symbols, transcript, [&](const Step& step) {
          on_step(step, transcript, symbols);
          return true;
        });
      } catch (const std::runtime_error& error) {
        throw RigError(fmt::format("{} › {}, step {}: {}", stage.stage->slug, each->name,
                                   transcript.empty() ? 1 : transcript.back().step, error.what()));
      }
    }
  }
}

}  // namespace

Derived derive_fixtures(const Course& course, const StageCases& stage, const fs::path& folder) {
  Derived derived;
  std::map<std::string, Json> fixtures;
  for (const Case& each : stage.cases) {
    fixtures[each.name] = {{"kafka", course.kafka_version()}, {"case", each.name}, {"steps", Json::array()}};
  }
  replay_stage(stage, folder, derived, [&](const Step& step, Transcript& transcript, Symbols& symbols) {
    fixtures[symbols.owner().name]["steps"].push_back(describe_event(stage, step, transcript.back(), symbols));
  });

  // A rule or an invariant that Kafka itself breaks is wrong.
  replay_stage(stage, folder, derived, [&](const Step& step, Transcript& transcript, Symbols& symbols) {
    const auto mismatch =
        Judge(stage, symbols.owner(), fixtures[symbols.owner().name]).check(step, transcript, symbols);
    if (mismatch && step.synthetic_reason.empty())
      throw RigError("Kafka fails its own recording: " + mismatch->message);
  });
  for (const auto& [name, fixture] : fixtures) derived.fixtures[name] = readable_json(fixture);
  return derived;
}

}  // namespace tester
