#include "tester/record/repeatable.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/record/differences.hpp"

namespace tester {
namespace {

std::string advice_on(const std::vector<Difference>& varying) {
  std::set<std::string> fields;
  for (const Difference& each : varying) {
    if (!each.rule_path.empty()) fields.insert(each.rule_path);
  }
  constexpr const char* waiting = "If Kafka had only not caught up yet, make the step wait with `until`.";
  if (fields.empty()) return waiting;
  return fmt::format(
      "If no client could rely on such a field, give the case a rule, and record again:\n"
      "  rules: [{{field: [{}], is: ignored, varies: true, reason: …}}]\n{}",
      fmt::join(fields, ", "), waiting);
}

}  // namespace

void require_repeatable(const Kafka& kafka, const Recording& recording) {
  const StageCases& stage = recording.stage();
  const Fixtures fixtures = describe_recording(stage, recording.folder(), recording_seed, kafka.version());
  const auto play_again = [&](Seed seed) {
    const Recording again(kafka, stage, {.seed = seed, .prepared = recording.folder() / "prepared"});
    return find_differences(stage, fixtures, again.folder(), seed);
  };
  Seed seed = fresh_seed();
  std::vector<Difference> varying = play_again(seed);
  // A field that no broker is held to may follow the seed, as an order by hash does. It harms only if it would change
  // the fixture with each recording.
  if (!varying.empty() && std::ranges::none_of(varying, &Difference::fails))
    varying = play_again(seed = recording_seed);
  if (varying.empty()) return;

  std::string fields;
  for (const Difference& each : varying) {
    fields += fmt::format("  {}, step {}, {}: {} was {}, and then {}\n", each.case_name, each.step, each.subject,
                          each.field, each.before, each.now);
  }
  throw RigError(
      fmt::format("the recording of {} is not kept. Played again on seed {}, Kafka {} answered otherwise:\n{}{}",
                  stage.stage->slug, seed, kafka.version(), fields, advice_on(varying)));
}

}  // namespace tester
