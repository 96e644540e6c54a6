// brokerlab init: starts a learner's project.
#include <fmt/core.h>

#include "tester/cli/command.hpp"
#include "tester/text.hpp"
#include "tester/workspace/new_project.hpp"
#include "tester/workspace/progress.hpp"

namespace tester {
namespace {

struct InitArguments {
  std::string language;
  std::string directory;
  std::string course;
};

int run_init(const InitArguments& arguments) {
  const Course course{CourseFiles(arguments.course)};
  const ProjectFiles files = starter_project(course.files(), arguments.language);
  const fs::path place = fs::weakly_canonical(fs::current_path() / arguments.directory);
  Progress progress(place);
  write_project(place, files);
  if (!progress.is_saved()) progress.save();
  const std::string directory = printable(shell_quote(arguments.directory));
  fmt::print("Wrote a starter into {0}. Now:\n\n  cd {0}\n  brokerlab lesson {1}\n  brokerlab test\n", directory,
             course.stages().front().slug);
  return exit_passed;
}

}  // namespace

Command init_command() {
  auto arguments = std::make_shared<InitArguments>();
  return {
      .name = "init",
      .summary = "Start a broker of your own. Nothing is overwritten",
      .examples = {"brokerlab init python my-broker"},
      .options = {{"LANGUAGE", "LANGUAGE", "c, cpp, go, java, javascript, python or rust", &arguments->language, true},
                  {"DIR", "DIR", "Where to write it", &arguments->directory, true},
                  {"--course", "DIR", "Read the course from this checkout", &arguments->course}},
      .run = [arguments] { return run_init(*arguments); }};
}

}  // namespace tester
