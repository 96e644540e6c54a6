#include "tester/run/breakpoints.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/play/absence.hpp"
#include "tester/play/stall.hpp"
#include "tester/text.hpp"
#include "tester/transcript/timers.hpp"

namespace tester {
namespace {

// "a record lock of 2000 ms, a session timeout of 45000 ms": those that can run out within so long.
std::string limits_within(Millis most, const StageCases& stage, const Case& each) {
  std::vector<std::string> limits;
  for (const auto& [name, length] : time_limits(stage, each)) {
    if (length <= most) limits.push_back(fmt::format("{} of {} ms", name, length.count()));
  }
  return fmt::format("{}", fmt::join(limits, ", "));
}

}  // namespace

std::vector<std::string> needs_of(const StageCases& stage, const Case& each) {
  std::vector<std::string> needs;
  if (const std::string limits = limits_within(Millis::max(), stage, each); !limits.empty()) {
    needs.push_back(fmt::format("This case depends on time: {}.", limits));
    needs.emplace_back("Time runs on at a breakpoint, so a right broker that sits at one may fail it.");
  }
  auto restarts = std::ranges::count_if(each.steps, &Step::stops_broker);
  if (const auto* storm = each.steps.back().as<StormStep>()) {
    needs.emplace_back("This case is a storm. A breakpoint hides a race, and may make a waiting request seem stuck.");
    if (storm->restarts_broker())
      restarts += parse_integer(to_text(storm->parameters[StormStep::restarts_key])).value_or(1) - 1;
  }
  if (restarts > 0)
    needs.push_back(fmt::format("This case has {}. You will be told when, and how.", counted(restarts, "restart")));
  return needs;
}

void allow_for_breakpoints(const StageCases& stage, const Case& played, CaseResult& result) {
  const Transcript& transcript = result.transcript;
  // No breakpoint changes how a reply is laid out, which is what a repair is about.
  if (result.status != Status::failed || transcript.empty() || (result.mismatch && result.mismatch->repair)) return;
  const auto [step, held_up] = longest_delay(stage, played, transcript);
  const std::string limits = limits_within(transcript.back().ended_at - transcript.front().ended_at, stage, played);
  if (held_up < least_delay || limits.empty()) return;
  result.diagnosis = fmt::format(
      "A breakpoint may have caused this. The case was held up for {} ms at step {}, and it depends on time: {}. "
      "Before you look for a mistake, run it again without stopping.",
      held_up.count(), step, limits);
}

}  // namespace tester
