// brokerlab watch: tests again whenever a file is saved.
#include <fmt/format.h>

#include "tester/cli/test_arguments.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/launch/orphans.hpp"
#include "tester/report/live_output.hpp"
#include "tester/terminal.hpp"
#include "tester/workspace/watcher.hpp"

namespace tester {
namespace {

// The stage being worked on comes first, so that its verdict does not wait for the others.
void test_once(const Course& course, const LaunchArguments& arguments) {
  Progress progress(arguments.directory);
  std::vector<const Stage*> stages = progress.passed_stages(course);
  const Stage* current = progress.next_stage(course);
  if (current != nullptr) stages.insert(stages.begin(), current);
  const RunResult run = run_and_print(course, stages, {.test = arguments.test_options(progress)});
  save_progress(progress, run);
  throw_if_interrupted();
  if (run.count(Status::failed) == 0 && !run.has_undecided_case()) fmt::print("{}", next_lesson_text(course, progress));
}

int run_watch(const LaunchArguments& arguments) {
  note_interrupts();
  adopt_orphans();
  const Course course{CourseFiles(arguments.course)};
  if (arguments.command.empty() && !arguments.is_workspace()) {
    throw RigError(fmt::format("{} has no your_program.sh. Start a broker with `brokerlab init`.",
                               fs::absolute(arguments.directory).lexically_normal().string()));
  }
  const Paint paint{wants_colour(stdout)};
  Watcher watcher(arguments.directory, arguments.log_directory.empty() ? usual_log_directory : arguments.log_directory);
  while (true) {
    test_once(course, arguments);
    const bool is_stale = watcher.was_saved_during_run();
    fmt::print("{}\n\n", paint.dim(is_stale ? "A file changed meanwhile, so here is another run."
                                            : "Waiting for you to save a file. Ctrl-C ends this."));
    std::fflush(stdout);
    if (!is_stale) watcher.wait_for_save();
  }
}

}  // namespace

Command watch_command() {
  auto arguments = std::make_shared<LaunchArguments>();
  return {.name = "watch",
          .summary = "Test again whenever you save, the current stage first",
          .examples = {"brokerlab watch"},
          .options = arguments->options(),
          .run = [arguments] { return run_watch(*arguments); }};
}

}  // namespace tester
