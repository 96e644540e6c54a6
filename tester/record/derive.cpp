#include "tester/record/derive.hpp"

#include <fmt/format.h>

#include "tester/judge/describe.hpp"
#include "tester/judge/judge.hpp"
#include "tester/launch/seed.hpp"
#include "tester/play/player.hpp"
#include "tester/record/recorded_world.hpp"

namespace tester {

Transcripts replay_stage(const StageCases& stage, const fs::path& folder, Seed seed, const OnRecordedStep& on_step) {
  RecordedWorld world(folder);
  Transcripts transcripts;
  for (const auto& launch : plan_launches(stage)) {
    for (const Case* each : launch) {
      Symbols symbols(stage, *each, seed, with_settings(launched_broker(seed, world.port()), stage, *each));
      Transcript& transcript = transcripts[each->name];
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
  return transcripts;
}

Fixtures describe_recording(const StageCases& stage, const fs::path& folder, Seed seed, const std::string& kafka) {
  Fixtures fixtures;
  for (const Case& each : stage.cases)
    fixtures[each.name] = {{"kafka", kafka}, {"case", each.name}, {"steps", Json::array()}};
  replay_stage(stage, folder, seed, [&](const Step& step, Transcript& transcript, Symbols& symbols) {
    fixtures[symbols.owner().name]["steps"].push_back(describe_event(stage, step, transcript.back(), symbols));
  });
  return fixtures;
}

Derived derive_fixtures(const StageCases& stage, const fs::path& folder, const std::string& kafka) {
  const Fixtures fixtures = describe_recording(stage, folder, recording_seed, kafka);
  // A rule or an invariant that Kafka itself breaks is wrong.
  const auto judge_kafka = [&](const Step& step, Transcript& transcript, Symbols& symbols) {
    const auto mismatch =
        Judge(stage, symbols.owner(), fixtures.at(symbols.owner().name)).check(step, transcript, symbols);
    if (mismatch && step.reply().synthetic_reason.empty())
      throw RigError("Kafka fails its own recording: " + mismatch->message);
  };
  Derived derived{.transcripts = replay_stage(stage, folder, recording_seed, judge_kafka)};
  for (const auto& [name, fixture] : fixtures) derived.fixtures[name] = readable_json(fixture);
  return derived;
}

void require_recorded(const Course& course, const Stage& stage) {
  const StageCases cases = load_own_cases(course, stage);
  for (const Case& each : cases.cases) Judge(cases, each, load_fixture(course.files(), stage, each));
  // Only the capture has the requests. A course may have come without it, as in a bundle that was checked before.
  if (!course.files().has_own(stage.fixture_folder() + "/" + capture_name)) return;
  replay_stage(cases, course.files().checkout() / stage.fixture_folder(), recording_seed, [](auto&&...) {});
}

}  // namespace tester
