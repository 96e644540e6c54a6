// brokerlab list: the course's stages.
#include <fmt/format.h>

#include "tester/cli/command.hpp"
#include "tester/course/cases.hpp"

namespace tester {
namespace {

struct ListArguments {
  std::string course;
  bool json = false;
};

void list_as_json(const Course& course) {
  Json stages = Json::array();
  for (const Stage& stage : course.stages()) {
    Json cases = Json::array();
    for (const Case& each : load_cases(course, stage).cases) cases.push_back(each.name);
    stages.push_back({{"slug", stage.slug},
                      {"name", stage.name},
                      {"extension", stage.extension},
                      {"cases", cases},
                      {"codecrafters", stage.codecrafters},
                      {"hardening", stage.hardening},
                      {"synthetic", stage.synthetic}});
  }
  fmt::print("{}", readable_json(stages));
}

void list_as_text(const Course& course) {
  for (const Extension& extension : course.extensions()) {
    fmt::print("{}: {}\n", extension.slug, extension.description);
    for (const Stage* stage : course.stages_of(extension.slug)) fmt::print("  {:<24} {}\n", stage->slug, stage->name);
  }
}

}  // namespace

Command list_command() {
  auto arguments = std::make_shared<ListArguments>();
  return {.name = "list",
          .summary = "List the course's stages",
          .examples = {"brokerlab list", "brokerlab list --json"},
          .options = {{"--json", "", "Print JSON, with each stage's cases", &arguments->json},
                      {"--course", "DIR", "Read the course from this checkout", &arguments->course}},
          .run = [arguments] {
            const Course course{CourseFiles(arguments->course)};
            (arguments->json ? list_as_json : list_as_text)(course);
            return exit_passed;
          }};
}

}  // namespace tester
