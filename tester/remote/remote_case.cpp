#include "tester/remote/remote_case.hpp"

#include "tester/play/judge_case.hpp"
#include "tester/remote/admin_requests.hpp"
#include "tester/remote/setting_effects.hpp"
#include "tester/storm/play_storm.hpp"

namespace tester {
namespace {

constexpr int properties_file_source = 4;

// The stage's rules, and more for a broker that we did not set up.
StageCases with_rules_for_shared_broker(const StageCases& stage, const Case& each) {
  StageCases relaxed{.stage = stage.stage, .rules = stage.rules};
  // Kafka was recorded with log.retention.ms=-1, which topics inherit.
  const Json inherited{{"Name", "retention.ms"}, {"ConfigSource", properties_file_source}};
  relaxed.rules.push_back({.fields = {"Topics.Configs.Value", "Topics.Configs.ConfigSource", "Results.Configs.Value",
                                      "Results.Configs.ConfigSource", "Results.Configs.Synonyms"},
                           .when = inherited,
                           .is = Comparison::ignored});
  if (!each.alone || !stage.stage->codecrafters.empty()) return relaxed;
  for (const auto& [api, field] : {std::pair{"Metadata", "Topics"},
                                   {"DescribeTopicPartitions", "Topics"},
                                   {"ListGroups", "Groups"},
                                   {"ListConfigResources", "ConfigResources"}}) {
    relaxed.rules.push_back({.api = api, .fields = {field}, .when = Json::object(), .is = Comparison::contains});
  }
  return relaxed;
}

}  // namespace

// A stage's settings are there for some of its cases, and nothing says which. So each is tried: a pass is a pass, and a
// failure counts unless a setting that the broker lacks explains it.
void run_remote_case(const CourseFiles& course, const StageCases& stage, const Case& each, const RemoteBroker& broker,
                     Seed seed, CaseResult& result) {
  const CaseResult untried = result;
  UnmetSettings unmet;
  Case adapted;  // the world needs it until it has cleaned up
  bool configs_were_refused = false;
  try {
    RemoteWorld world(broker);
    result.message = world.why_not(stage, each);
    if (!result.message.empty()) return;
    if (!stage.settings.empty()) unmet = unmet_settings(stage.settings, world.described_settings());
    adapted = with_group_overrides(each, unmet);
    Symbols& symbols = world.seed(stage, adapted, seed);
    judge_case(course, with_rules_for_shared_broker(stage, each), world, symbols, {}, result);
    play_storm(world, symbols, result);
    if (result.mismatch && !result.mismatch->path.empty()) {
      Json recorded = stage.settings;
      recorded.update(each.settings);
      std::ranges::copy(moved_defaults(recorded, world.described_settings()), std::back_inserter(unmet));
    }
  } catch (const BrokerFault& fault) {
    result.status = Status::failed;
    result.message = fault.what();
    configs_were_refused = dynamic_cast<const InvalidGroupConfigs*>(&fault) != nullptr;
  }
  if (result.status != Status::failed) return;
  const UnmetSettings causes =
      configs_were_refused ? explaining_refused_configs(unmet, adapted) : explaining_failure(unmet, result);
  if (causes.empty() || !why_unreachable(broker).empty()) return;
  CaseResult failed = std::exchange(result, untried);
  result.message = needs_text(causes) + ". As the broker is, the case fails: " + failed.message;
  result.transcript = std::move(failed.transcript);  // its times tell whether a stall was the real cause
}

}  // namespace tester
