#include "tester/remote/remote_case.hpp"

#include "tester/remote/remote_world.hpp"
#include "tester/run/judge_case.hpp"

namespace tester {
namespace {

constexpr int properties_file_source = 4;

// The stage's rules, and more for a broker that we did not set up.
StageCases among_strangers(const StageCases& stage, const Case& each) {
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

// A stage's settings are there for some of its cases, and nothing says which. So each is tried: a pass is a pass, but
// a failure under other settings proves nothing, unless it took the broker down.
void run_remote_case(const CourseFiles& course, const StageCases& stage, const Case& each, const TestOptions& options,
                     CaseResult& result) {
  const CaseResult untried = result;
  std::string excuse;
  try {
    RemoteWorld world(*options.bootstrap_server, options.launch.reply_timeout);
    result.message = world.why_not(each);
    if (!result.message.empty()) return;
    excuse = world.why_settings_differ(stage.settings);
    judge_case(course, among_strangers(stage, each), world, world.seed(stage, each, options.seed), {}, result);
  } catch (const BrokerFault& fault) {
    result.status = Status::failed;
    result.message = fault.what();
  }
  if (result.status != Status::failed || excuse.empty()) return;
  if (!why_unreachable(*options.bootstrap_server, options.launch.reply_timeout).empty()) return;
  const std::string difference = std::exchange(result, untried).message;
  result.message = excuse + ". As the broker is, the case fails: " + difference;
}

}  // namespace tester
