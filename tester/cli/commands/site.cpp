// brokerlab site: the course as a static site.
#include "tester/html/site.hpp"

#include <fmt/format.h>

#include "tester/cli/command.hpp"
#include "tester/errors.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

struct SiteArguments {
  std::string directory;
  std::string course;
};

int run_site(const SiteArguments& arguments) {
  if (arguments.directory.empty()) throw RigError("DIR is empty. Name a directory for the site.");
  const Course course = Course(CourseFiles(arguments.course)).without_hidden_stages();
  write_site(course, arguments.directory);
  const fs::path front_page = (fs::absolute(arguments.directory) / "index.html").lexically_normal();
  fmt::print("Wrote {}. Open {}\n", counted(course.stages().size(), "lesson"), printable(front_page.string()));
  return exit_passed;
}

}  // namespace

Command site_command() {
  const auto arguments = std::make_shared<SiteArguments>();
  return {.name = "site",
          .summary = "Write the course as a static site that works offline",
          .examples = {"brokerlab site course"},
          .options = {{"DIR", "DIR", "A new or empty directory, or an earlier site", &arguments->directory, true},
                      course_option(arguments->course)},
          .run = [arguments] { return run_site(*arguments); }};
}

}  // namespace tester
