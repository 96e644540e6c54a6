// brokerlab solution: shows what a stage adds to the reference broker, or exports the broker up to it.
#include <fmt/format.h>

#include "tester/cli/command.hpp"
#include "tester/errors.hpp"
#include "tester/solution/solution_text.hpp"
#include "tester/terminal.hpp"
#include "tester/text.hpp"
#include "tester/workspace/current_stage.hpp"
#include "tester/workspace/new_project.hpp"

namespace tester {
namespace {

struct SolutionArguments {
  std::optional<std::string> slug;
  std::string export_to;
  std::string course;
};

int run_solution(const SolutionArguments& arguments) {
  const Course course{CourseFiles(arguments.course)};
  const Stage& stage = named_or_current_stage(course, arguments.slug, "solution");
  if (arguments.export_to.empty()) {
    fmt::print("{}", solution_text(course, read_broker_source(course), stage, Paint{wants_colour(stdout)}));
    return exit_passed;
  }
  write_project(arguments.export_to, solution_project(course, stage));
  fmt::print(
      "Wrote the broker up to {0} into {1}. Its README says what it needs. Now:\n\n  cd {1}\n  brokerlab test "
      "--through {0}\n",
      stage.slug, printable(shell_quote(arguments.export_to)));
  return exit_passed;
}

}  // namespace

Command solution_command() {
  auto arguments = std::make_shared<SolutionArguments>();
  return {.name = "solution",
          .summary = "Show what a stage adds to the reference broker",
          .examples = {"brokerlab solution", "brokerlab solution fetch-offsets | less",
                       "brokerlab solution fetch-offsets --export caught-up"},
          .options = {{"SLUG", "SLUG", "The stage (default: the current one); `brokerlab list` names them",
                       &arguments->slug},
                      {"--export", "DIR", "Write the broker up to that stage, as a project that builds alone",
                       &arguments->export_to},
                      course_option(arguments->course)},
          .run = [arguments] { return run_solution(*arguments); }};
}

}  // namespace tester
