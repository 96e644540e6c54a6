#include "tester/cli/selectors.hpp"

#include "tester/text.hpp"

namespace tester {

std::vector<Option> Selectors::options() {
  return {{"--all", "", "Every stage", &all},
          {"--passed", "", "The stages that have passed before, as a workspace's CI wants", &passed},
          {"--through", "SLUG", "Every stage up to this one", &through},
          {"--stage", "SLUG", "Just this stage; may be repeated", &stages},
          {"--extension", "SLUG", "Just this extension; may be repeated", &extensions}};
}

std::vector<const Stage*> Selectors::select(const Course& course, const Progress& progress) const {
  if (std::ranges::count(std::array{all, passed, !through.empty(), names_stages()}, true) > 1) {
    throw RigError("give only one of --all, --passed, --through, and --stage or --extension");
  }
  if (passed) {
    const std::vector<const Stage*> done = progress.passed_stages(course);
    return done.empty() ? progress.current_then_passed(course) : done;
  }
  std::set<std::size_t> named;
  for (const std::string& slug : stages) named.insert(course.stage(slug).position);
  for (const std::string& slug : extensions) {
    for (const Stage* stage : course.stages_of(slug)) named.insert(stage->position);
  }
  const std::size_t last = through.empty() ? course.stages().size() : course.stage(through).position;
  std::vector<const Stage*> selected;
  for (const Stage& stage : course.stages()) {
    if (names_stages() ? named.contains(stage.position) : stage.position <= last) selected.push_back(&stage);
  }
  return selected;
}

std::string Selectors::as_arguments() const {
  std::string line = all ? " --all" : passed ? " --passed" : "";
  if (!through.empty()) line += " --through " + shell_quote(through);
  for (const std::string& slug : stages) line += " --stage " + shell_quote(slug);
  for (const std::string& slug : extensions) line += " --extension " + shell_quote(slug);
  return line;
}

}  // namespace tester
