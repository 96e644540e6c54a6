#include "tester/explore/reference.hpp"

#include <fmt/format.h>

#include "tester/judge/describe.hpp"
#include "tester/launch/own_programs.hpp"
#include "tester/play/player.hpp"
#include "tester/run/live_world.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

Json fixture_of_reference(const CourseFiles& course, const StageCases& stage, const Case& played, Seed seed) {
  const TemporaryDirectory scratch;
  const LaunchOptions launch{
      .program = {.command = reference_broker_command()}, .port = free_port(), .log_directory = scratch / "logs"};
  LiveWorld world(course, stage, {&played}, seed, launch);
  Symbols& symbols = world.symbols().front();
  Transcript transcript;
  Json steps = Json::array();
  try {
    world.start_broker();
    play_case(world, symbols, transcript, [&](const Step& step) {
      if (transcript.back().outcome == Outcome::silent && !step.reply().listen) throw BrokerFault("no reply came");
      steps.push_back(describe_event(stage, step, transcript.back(), symbols));
      return true;
    });
  } catch (const BrokerFault& fault) {
    world.end_launch();
    const std::string output = last_lines(world.broker_output(), 3);
    const std::string why = fault.what() + (output.empty() ? "" : ". It printed:\n" + output);
    if (transcript.empty()) throw RigError(fmt::format("{} does not start: {}", launch.program.command, why));
    throw UnplayableCase(
        fmt::format("the reference broker cannot play step {} of {}: {}", transcript.back().step, played.name, why));
  }
  return {{"steps", std::move(steps)}};
}

}  // namespace

void answer_by_reference(const CourseFiles& course, StageCases& stage, Seed seed) {
  for (Case& each : stage.cases) {
    each.alone = true;
    each.fixture = fixture_of_reference(course, stage, each, seed);
  }
}

}  // namespace tester
