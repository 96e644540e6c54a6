#include "tester/run/course_runner.hpp"

#include <fmt/core.h>

#include "tester/text.hpp"

namespace tester {
namespace {

std::vector<const Stage*> with_matching_cases(const Course& course, std::vector<const Stage*> stages,
                                              const std::string& glob) {
  if (glob == "*") return stages;
  std::vector<std::string> names;
  std::erase_if(stages, [&](const Stage* stage) {
    const StageCases cases = load_cases(course, *stage);
    for (const Case& each : cases.cases) names.push_back(each.name);
    return plan_launches(cases, glob).empty();
  });
  if (stages.empty()) throw RigError(fmt::format("no case matches \"{}\".{}", glob, suggestion(glob, names)));
  return stages;
}

// A failed build is told as the failure of the first case that it keeps from running.
std::optional<StageResult> failed_build(const Course& course, const Stage& first, const TestOptions& options) {
  std::string output;
  try {
    options.launch.program.build(output);
    return std::nullopt;
  } catch (const BrokerFault& fault) {
    StageResult result = skipped_stage(course, first, options, "the build failed");
    result.status = result.cases.front().status = Status::failed;
    result.cases.front().message = fault.what();
    result.cases.front().broker_output = output;
    return result;
  }
}

}  // namespace

RunResult run_stages(const Course& course, const std::vector<const Stage*>& stages, const TestOptions& options,
                     bool keep_going, const RunListener& listener) {
  const std::vector<const Stage*> selected = with_matching_cases(course, stages, options.case_glob);
  RunResult run{.seed = options.seed, .kafka = course.kafka_version()};
  const Turn turn(options.launch.port, options.launch.log_directory);
  std::string why_skipped;
  for (const Stage* stage : selected) {
    if (!why_skipped.empty()) {
      run.stages.push_back(skipped_stage(course, *stage, options, why_skipped));
      continue;
    }
    listener.on_start(*stage);
    const auto unbuilt = run.stages.empty() ? failed_build(course, *stage, options) : std::nullopt;
    const StageResult& result = run.stages.emplace_back(unbuilt ? *unbuilt : run_stage(course, *stage, options));
    listener.on_result(result);
    if (unbuilt) why_skipped = "the build failed";
    if (result.status == Status::failed && !keep_going && !unbuilt) why_skipped = stage->slug + " failed";
  }
  return run;
}

}  // namespace tester
