// brokerlab run: starts a broker for any client to try.
#include "tester/cli/test_arguments.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/launch/orphans.hpp"
#include "tester/launch/own_programs.hpp"
#include "tester/playground/session.hpp"

namespace tester {
namespace {

struct PlaygroundArguments {
  LaunchArguments launch;
  bool reference = false, keep = false, trace = false;
  std::vector<std::string> topics;
  std::string stage, case_name, capture;
};

void refuse_contradictions(const PlaygroundArguments& arguments) {
  if (arguments.reference && !arguments.launch.command.empty())
    throw RigError("give only one of --command and --reference");
  if (arguments.stage.empty() && !arguments.case_name.empty()) throw RigError("--case needs --stage");
  if (arguments.topics.empty()) return;
  if (arguments.keep) throw RigError("--keep seeds nothing, so it does not go with --topic");
  if (!arguments.stage.empty()) throw RigError("a case has its own topics, so --stage does not go with --topic");
}

int run_playground(PlaygroundArguments arguments) {
  note_interrupts();
  adopt_orphans();
  refuse_contradictions(arguments);
  LaunchArguments& launch = arguments.launch;
  launch.find_workspace();
  const Course course{CourseFiles(launch.course)};
  // The workspace's seed gives the names that its tests had, to the reference too.
  const Progress progress = launch.is_workspace() ? Progress(launch.directory, course) : Progress();
  if (arguments.reference) launch.command = reference_broker_command();
  const TestOptions as_for_a_test = launch.test_options(progress);
  if (launch.command.empty() && !launch.is_workspace()) {
    throw RigError(fs::absolute(launch.directory).lexically_normal().string() +
                   " has no your_program.sh. Name your broker's directory, or give --command or --reference.");
  }
  const Scene scene = arguments.stage.empty() ? scene_of_topics(arguments.topics)
                                              : scene_of_case(course, arguments.stage, arguments.case_name);
  return run_session(course.files(), scene,
                     {as_for_a_test.launch, as_for_a_test.seed, arguments.keep, arguments.trace, arguments.capture});
}

}  // namespace

Command run_command() {
  auto arguments = std::make_shared<PlaygroundArguments>();
  std::vector<Option> options = arguments->launch.options();
  // A line that repeats a failed test carries these two, though `run` itself sends no request.
  for (Option& option : options) {
    if (option.name == "--settle") option.help = "Allow as long to start and to stop as Kafka needs";
    if (option.name == "--reply-timeout") option.help = "Accepted as for `test`; `run` waits for no reply";
  }
  options.insert(
      options.begin() + 1,
      {{"--reference", "", "Start the reference broker instead of yours", &arguments->reference},
       {"--topic", "NAME[:PARTITIONS]", "Seed this topic; may be repeated", &arguments->topics},
       {"--keep", "", "Start on the files that the last run or test left", &arguments->keep},
       {"--stage", "SLUG", "With --case: start on the files and settings of a case of this stage", &arguments->stage},
       {"--case", "NAME", "That case", &arguments->case_name},
       {"--trace", "", "Print each request and reply, field by field", &arguments->trace},
       {"--capture", "FILE", "Write the traffic as a pcap file", &arguments->capture}});
  return {.name = "run",
          .summary = "Start your broker, or the reference, for kcat or any other client",
          .examples = {"brokerlab run --topic orders:3", "brokerlab run --reference --topic orders --trace",
                       "brokerlab run --keep --capture traffic.pcap",
                       "brokerlab run --stage describe-unknown-topic --case echoes-the-name --seed 4711"},
          .options = std::move(options),
          .run = [arguments] { return run_playground(*arguments); }};
}

}  // namespace tester
