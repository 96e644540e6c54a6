// brokerlab test: tests a broker against the fixtures.
#include <fmt/format.h>

#include "tester/cli/report_files.hpp"
#include "tester/cli/selectors.hpp"
#include "tester/cli/test_arguments.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/launch/orphans.hpp"
#include "tester/record/derive.hpp"
#include "tester/remote/advice.hpp"
#include "tester/report/github.hpp"
#include "tester/report/live_output.hpp"
#include "tester/report/terminal.hpp"
#include "tester/run/attachment.hpp"
#include "tester/text.hpp"
#include "tester/workspace/current_stage.hpp"

namespace tester {
namespace {

struct TestArguments {
  LaunchArguments launch;
  Selectors selectors;
  ReportFiles reports;
  bool keep_going = false, isolate = false, attach = false, verbose = false, show_hidden = false;
  std::string case_glob = "*", only, bootstrap_server;
  std::optional<std::int64_t> jobs, repeat;
  std::string submission;

  CaseFilter case_filter() const {
    if (only.empty()) return {case_glob};
    if (only != "public" && only != "hidden")
      throw RigError(fmt::format("--only takes public or hidden, not {}", only));
    return {case_glob, only == "hidden"};
  }
  bool is_workspace() const { return launch.is_workspace() && bootstrap_server.empty() && submission.empty(); }
};

void take_codecrafters_environment(TestArguments& arguments) {
  const char* directory = std::getenv("CODECRAFTERS_REPOSITORY_DIR");
  const char* cases = std::getenv("CODECRAFTERS_TEST_CASES_JSON");
  if (directory != nullptr && arguments.launch.directory == ".") arguments.launch.directory = directory;
  if (cases == nullptr || !arguments.selectors.is_empty()) return;
  const Json list = parse_json(cases);
  if (!list.is_array() || list.empty() ||
      !std::ranges::all_of(list, [](const Json& entry) { return entry.contains("slug"); })) {
    throw RigError(R"(CODECRAFTERS_TEST_CASES_JSON must be a list such as [{"slug": "vi6"}])");
  }
  for (const Json& entry : list) arguments.selectors.stages.push_back(plain_text(entry["slug"]));
}

std::vector<const Stage*> selected_stages(const Course& course, const TestArguments& arguments,
                                          const Progress& progress) {
  const Selectors& selectors = arguments.selectors;
  if (selectors.is_empty() && arguments.attach) return {&current_stage(course, progress, "test --attach --stage")};
  if (selectors.is_empty() && progress.is_saved()) return progress.current_then_passed(course);
  return selectors.select(course, progress);
}

void refuse_what_attach_cannot_honour(const TestArguments& arguments) {
  const LaunchArguments& launch = arguments.launch;
  const auto refuse = [](bool is_given, std::string_view option, std::string_view reason) {
    if (is_given) throw RigError(fmt::format("--attach does not go with {}, since {}", option, reason));
  };
  refuse(!launch.command.empty(), "--command", "you start the broker yourself");
  refuse(!launch.wrapper.empty(), "--wrapper", "you start the broker yourself");
  refuse(!arguments.submission.empty(), "--submission", "a run without time limits is no grade");
  refuse(arguments.isolate, "--isolate", "a broker that you start is outside the stage's own network");
  refuse(arguments.jobs.has_value(), "--jobs", "you start one broker at a time");
  refuse(arguments.repeat.has_value(), "--repeat", "you would have to start the broker anew for each round");
  refuse(!arguments.bootstrap_server.empty(), "--bootstrap-server", "it prepares the files of a broker yet to start");
  refuse(launch.start_timeout.has_value(), "--start-timeout", "it waits for as long as you take");
  refuse(launch.reply_timeout.has_value(), "--reply-timeout", "it waits for as long as you take");
  refuse(arguments.verbose, "--verbose", "it shows the steps already, and the broker prints where you start it");
}

RunOptions run_options(const TestArguments& arguments, const Progress& progress) {
  RunOptions options{.test = arguments.launch.test_options(progress),
                     .isolate = arguments.isolate || arguments.jobs > 1,
                     .jobs = static_cast<std::size_t>(arguments.jobs.value_or(1))};
  options.test.cases = arguments.case_filter();
  options.test.is_graded = !arguments.submission.empty();
  options.test.withholds_hidden = options.test.is_graded && !arguments.show_hidden;
  options.test.keep_going = arguments.keep_going;
  options.test.rounds = static_cast<std::size_t>(arguments.repeat.value_or(1));
  if (options.isolate) options.test.test_arguments += " --isolate";
  if (arguments.attach) options.test.test_arguments += " --attach";
  // How a grader launched the broker is nothing to its author.
  if (!arguments.submission.empty())
    options.test.launch_arguments = options.test.test_arguments = options.test.send_to = "";
  if (arguments.bootstrap_server.empty()) return options;
  const LaunchArguments& launch = arguments.launch;
  if (options.isolate || !launch.command.empty() || launch.port || !launch.log_directory.empty()) {
    throw RigError(
        "--bootstrap-server launches nothing, so it does not go with --command, --port, --log-dir, --isolate or "
        "--jobs");
  }
  if (arguments.verbose)
    throw RigError("--verbose shows what a launched broker prints, and --bootstrap-server launches none");
  options.test.bootstrap_server = parse_bootstrap_list(arguments.bootstrap_server).front();
  options.test.test_arguments += " --bootstrap-server " + shell_quote(arguments.bootstrap_server);
  options.test.send_to = arguments.bootstrap_server;
  return options;
}

std::string help_text(const Course& course, const Progress& progress, const RunResult& run) {
  const auto failed = std::ranges::find(run.stages, Status::failed, &StageResult::status);
  if (failed == run.stages.end()) return "";
  const Stage& stage = course.stage(failed->slug);
  return fmt::format("Help: {}, or {}. To look inside your broker, test with --verbose or --attach.\n",
                     progress.command_for("lesson", course, stage), progress.command_for("hint", course, stage));
}

// Runs the stages, and prints, saves and writes all that comes of it.
int test_and_report(const TestArguments& arguments, const Course& course, const std::vector<const Stage*>& stages,
                    const RunOptions& options, Progress& progress) {
  GithubSession github;
  const RunResult run = run_and_print(course, stages, options);
  if (options.test.bootstrap_server)
    fmt::print("{}{}", settings_advice(course, run, options.test.cases, options.test.remote_broker()),
               case_summary_text(run));
  fmt::print("{}", summary_text(run));
  github.report(run);
  // A broker that had no time limits has not shown that it passes.
  const bool counts = arguments.is_workspace() && options.test.cases.takes_all() && !arguments.attach;
  if (counts && arguments.selectors.is_empty() && progress.is_saved()) {
    save_round(course, progress, run);
  } else if (counts) {
    save_progress(progress, run);
  }
  arguments.reports.write(course, run, arguments.submission.empty() ? "brokerlab" : arguments.submission);
  throw_if_interrupted();
  if (run.has_undecided_case())
    throw RigError("the machine kept stalling, so some cases have no verdict. Test again when it is less busy.");

  const bool skips_count = !options.test.bootstrap_server;
  const bool has_passed = run.count(Status::passed) > 0 && run.count(Status::failed) == 0 &&
                          (!skips_count || run.count(Status::skipped) == 0);
  if (counts && has_passed) fmt::print("{}", next_lesson_text(course, progress));
  if (arguments.is_workspace() && !arguments.attach) fmt::print("{}", help_text(course, progress, run));
  if (arguments.is_workspace() && arguments.attach && has_passed)
    fmt::print("A stage counts as passed once it passes without --attach.\n");
  return has_passed ? exit_passed : exit_failed;
}

int run_test(TestArguments arguments) {
  note_interrupts();
  adopt_orphans();
  take_codecrafters_environment(arguments);
  arguments.reports.require_a_file_for_each();
  if (arguments.attach) refuse_what_attach_cannot_honour(arguments);
  if (arguments.bootstrap_server.empty() && arguments.submission.empty()) arguments.launch.find_workspace();
  const Course course{CourseFiles(arguments.launch.course)};
  Progress progress = arguments.is_workspace() ? Progress(arguments.launch.directory, course) : Progress();
  RunOptions options = run_options(arguments, progress);
  const std::vector<const Stage*> stages = selected_stages(course, arguments, progress);

  for (const Stage* stage : stages) {
    if (course.files().is_addition() && course.is_own(*stage)) require_recorded(course, *stage);
  }

  Narrator narrator(Paint{wants_colour(stdout)});
  if (arguments.verbose) make_verbose(options.test, narrator);
  if (!arguments.attach) return test_and_report(arguments, course, stages, options, progress);

  LaunchOptions& launch = options.test.launch;
  Attachment attachment(launch.program.directory, launch.port, launch.log_directory, narrator);
  launch.narrator = &narrator;
  options.test.attachment = &attachment;
  const int exit_code = test_and_report(arguments, course, stages, options, progress);
  attachment.finish();
  return exit_code;
}

}  // namespace

Command test_command() {
  auto arguments = std::make_shared<TestArguments>();
  std::vector<Option> options = arguments->launch.options();
  const std::vector<Option> own = joined_options(
      {arguments->selectors.options(),
       {{"--case", "GLOB", "Just the cases whose names match", &arguments->case_glob},
        {"--only", "KIND", "Just the public cases of a --course, or the hidden ones", &arguments->only},
        {"--keep-going", "", "Go on after a failure, and run every case", &arguments->keep_going},
        {"--repeat", "N", "Play each case N times, on successive seeds, until one fails", &arguments->repeat, false, 1,
         1'000'000},
        verbose_option(arguments->verbose),
        {"--attach", "", "Wait for you to start the broker, as in a debugger, with no time limits",
         &arguments->attach}},
       arguments->reports.options(),
       {{"--submission", "NAME", "Name the JUnit report so, and neither read nor save progress",
         &arguments->submission},
        {"--show-hidden", "", "With --submission, report hidden cases in full", &arguments->show_hidden},
        {"--bootstrap-server", "HOST:PORT", "Test a broker that is running already", &arguments->bootstrap_server},
        {"--isolate", "", "Give each stage its own network and log directory (Linux)", &arguments->isolate},
        {"--jobs", "N", "Test so many stages at once; implies --isolate", &arguments->jobs, false, 1, 256}}});
  options.insert(options.begin() + 1, own.begin(), own.end());
  return {.name = "test",
          .summary = "Test your broker: the current stage, and then those that it has passed",
          .examples = {"brokerlab test", "brokerlab test --attach --stage correlation-id --case echoes-the-id",
                       "brokerlab test my-broker --through fetch-offsets --html report.html",
                       "brokerlab test --all --command brokerlab-broker",
                       "brokerlab test --bootstrap-server localhost:9092 --keep-going"},
          .options = std::move(options),
          .run = [arguments] { return run_test(*arguments); }};
}

}  // namespace tester
