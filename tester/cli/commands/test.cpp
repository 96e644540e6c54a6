// brokerlab test: tests a broker against the fixtures.
#include <fmt/core.h>

#include "tester/cli/command.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/launch/orphans.hpp"
#include "tester/report/json_report.hpp"
#include "tester/report/terminal.hpp"
#include "tester/run/course_runner.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

struct TestArguments {
  std::string directory = ".";
  bool all = false;
  std::string through;
  std::vector<std::string> stages;
  std::vector<std::string> extensions;
  std::string case_glob = "*";
  bool keep_going = false;
  std::string command;
  std::optional<std::int64_t> port, seed, start_timeout, reply_timeout;
  std::string log_directory;
  bool settle = false;
  std::string json;
  std::string course;
};

std::vector<const Stage*> selected_stages(const Course& course, const TestArguments& arguments) {
  const bool names_some = !arguments.stages.empty() || !arguments.extensions.empty();
  if (std::ranges::count(std::array{arguments.all, !arguments.through.empty(), names_some}, true) > 1) {
    throw RigError("give only one of --all, --through, and --stage or --extension");
  }
  std::set<std::size_t> named;
  for (const std::string& slug : arguments.stages) named.insert(course.stage(slug).position);
  for (const std::string& slug : arguments.extensions) {
    for (const Stage* stage : course.stages_of(slug)) named.insert(stage->position);
  }
  const std::size_t last =
      arguments.through.empty() ? course.stages().size() : course.stage(arguments.through).position;
  std::vector<const Stage*> stages;
  for (const Stage& stage : course.stages()) {
    if (names_some ? named.contains(stage.position) : stage.position <= last) stages.push_back(&stage);
  }
  return stages;
}

// The arguments that decide how the broker is run, for the command that repeats a case.
std::string again_prefix(const TestArguments& arguments) {
  std::string line = "brokerlab test";
  const auto add_text = [&](std::string_view name, const std::string& value) {
    if (!value.empty()) line += fmt::format(" {} {}", name, shell_quote(value));
  };
  const auto add_number = [&](std::string_view name, std::optional<std::int64_t> value) {
    if (value) line += fmt::format(" {} {}", name, *value);
  };
  if (arguments.directory != ".") line += " " + shell_quote(arguments.directory);
  add_text("--command", arguments.command);
  add_text("--course", arguments.course);
  add_number("--port", arguments.port);
  add_text("--log-dir", arguments.log_directory);
  add_number("--start-timeout", arguments.start_timeout);
  add_number("--reply-timeout", arguments.reply_timeout);
  return arguments.settle ? line + " --settle" : line;
}

TestOptions test_options(const TestArguments& arguments) {
  if (!fs::is_directory(arguments.directory)) throw RigError(fmt::format("{} is not a directory", arguments.directory));
  LaunchOptions launch{.program = {arguments.directory, arguments.command},
                       .port = static_cast<Port>(arguments.port.value_or(usual_port))};
  if (!arguments.log_directory.empty()) launch.log_directory = arguments.log_directory;
  if (arguments.settle) launch.allow_for_kafka();
  if (arguments.start_timeout) launch.start_timeout = std::chrono::seconds(*arguments.start_timeout);
  if (arguments.reply_timeout) launch.reply_timeout = std::chrono::seconds(*arguments.reply_timeout);
  return {launch, arguments.seed ? static_cast<Seed>(*arguments.seed) : fresh_seed(), arguments.case_glob,
          again_prefix(arguments)};
}

int run_test(const TestArguments& arguments) {
  note_interrupts();
  adopt_orphans();
  const Course course{CourseFiles(arguments.course)};
  const TestOptions options = test_options(arguments);
  const auto print_stage = [&](const StageResult& stage) {
    fmt::print("{}", stage_text(stage, options.seed));
    std::fflush(stdout);
  };
  const RunResult run =
      run_stages(course, selected_stages(course, arguments), options, arguments.keep_going, {.on_result = print_stage});
  fmt::print("{}", summary_text(run));
  if (!arguments.json.empty()) write_file(arguments.json, readable_json(json_report(run)));
  return run.count(Status::passed) == run.stages.size() ? exit_passed : exit_failed;
}

}  // namespace

Command test_command() {
  auto arguments = std::make_shared<TestArguments>();
  return {.name = "test",
          .summary = "Test a broker against recordings of real Kafka",
          .examples = {"brokerlab test", "brokerlab test my-broker --through fetch-offsets",
                       "brokerlab test --all --command brokerlab-broker"},
          .options = {{"DIR", "DIR", "The directory with your_program.sh (default: this one)", &arguments->directory},
                      {"--all", "", "Every stage", &arguments->all},
                      {"--through", "SLUG", "Every stage up to this one", &arguments->through},
                      {"--stage", "SLUG", "Just this stage; may be repeated", &arguments->stages},
                      {"--extension", "SLUG", "Just this extension; may be repeated", &arguments->extensions},
                      {"--case", "GLOB", "Just the cases whose names match", &arguments->case_glob},
                      {"--keep-going", "", "Go on after a stage fails", &arguments->keep_going},
                      {"--command", "CMD", "Start the broker with this shell command", &arguments->command},
                      {"--port", "N", "The broker's port (9092)", &arguments->port, false, 1, 65'535},
                      {"--log-dir", "DIR", "The broker's log directory (/tmp/kraft-combined-logs)",
                       &arguments->log_directory},
                      {"--settle", "", "After each start, wait until every partition is served, as Kafka needs",
                       &arguments->settle},
                      {"--start-timeout", "N", "Seconds that the broker may take to listen (20)",
                       &arguments->start_timeout, false, 1, 3600},
                      {"--reply-timeout", "N", "Seconds that a reply may take (5)", &arguments->reply_timeout, false, 1,
                       3600},
                      {"--seed", "N", "Draw names, ids and payloads from this seed", &arguments->seed},
                      {"--json", "FILE", "Write a JSON report", &arguments->json},
                      {"--course", "DIR", "Read the course from this checkout", &arguments->course}},
          .run = [arguments] { return run_test(*arguments); }};
}

}  // namespace tester
