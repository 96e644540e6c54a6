#include "tester/grade/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include "tester/grade/nobody.hpp"
#include "tester/grade/own_course.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

Grading options_of(const Course& course, const GradeArguments& arguments) {
  constexpr Port first_unprivileged_port = 1024;
  if (arguments.no_isolate && arguments.jobs > 1)
    throw RigError("without isolation submissions share one port, so --jobs must be 1");
  Grading grading{.course = course, .output = output_of(arguments), .points = points_of(course, arguments)};
  if (arguments.as_nobody && ::geteuid() != 0) throw RigError("only root can run submissions --as-nobody");
  grading.as_nobody = arguments.as_nobody && arguments.no_isolate;  // root's sandbox does so anyway
  grading.port = static_cast<Port>(arguments.port.value_or(usual_port));
  if (!arguments.no_isolate && grading.port < first_unprivileged_port)
    throw RigError("--port must be 1024 or more, since an isolated submission may bind no lower one");
  grading.log_directory = fs::absolute(arguments.log_directory).lexically_normal();
  if (!arguments.no_isolate && !grading.log_directory.string().starts_with("/tmp/"))
    throw RigError("--log-dir must lie in /tmp, since an isolated submission can write nowhere else");
  Limits& limits = grading.limits;
  limits = {std::chrono::seconds(arguments.time_limit.value_or(limits.time.count())),
            arguments.memory_limit.value_or(limits.memory_mb), arguments.process_limit.value_or(limits.processes),
            arguments.disk_limit.value_or(limits.disk_mb)};
  if (arguments.reply_timeout)
    grading.test_arguments.push_back(fmt::format("--reply-timeout={}", *arguments.reply_timeout));
  if (arguments.start_timeout)
    grading.test_arguments.push_back(fmt::format("--start-timeout={}", *arguments.start_timeout));
  grading.shows_hidden = arguments.show_hidden;
  if (arguments.show_hidden) grading.test_arguments.emplace_back("--show-hidden");
  const char* path = std::getenv("PATH");
  grading.surroundings =
      fmt::format("{} {} {} {} {}", arguments.no_isolate, grading.port, grading.log_directory.string(),
                  path != nullptr ? path : "", fmt::join(arguments.exposed, " "));
  if (grading.as_nobody) grading.surroundings += " as nobody";
  if (const char* vcpkg = std::getenv("VCPKG_ROOT")) grading.surroundings += vcpkg;
  return grading;
}

// Without a sandbox the log directory is a real one, and is emptied for each submission.
void require_log_directory_apart(const Grading& grading, const std::vector<Submission>& submissions) {
  const fs::path logs = fs::weakly_canonical(grading.log_directory);
  const auto refuse = [&](const fs::path& other) {
    throw RigError(
        fmt::format("the log directory {} overlaps {}. Give another with --log-dir.", logs.string(), other.string()));
  };
  if (lies_within(grading.output, logs) || lies_within(logs, grading.output / "submissions")) refuse(grading.output);
  for (const Submission& each : submissions) {
    for (const fs::path& part : each.parts) {
      if (lies_within(fs::weakly_canonical(part), logs)) refuse(part);
    }
  }
}

// Without a sandbox, only its rights keep the user nobody from the hidden cases.
void require_course_closed(const Grading& grading) {
  const fs::path& folder = grading.course.files().checkout();
  if (!grading.as_nobody || std::ranges::none_of(grading.points, &StagePoints::has_hidden_cases) ||
      !is_open_to_all(folder))
    return;
  throw RigError(fmt::format("the user nobody could read the hidden cases. Close their folder: chmod 700 {}",
                             shell_quote(folder.string())));
}

std::vector<fs::path> never_shown(const Grading& grading, const GradeArguments& arguments,
                                  const std::vector<Submission>& whole_class) {
  std::vector<fs::path> hidden(arguments.classes.begin(), arguments.classes.end());
  for (const Submission& each : whole_class) hidden.insert(hidden.end(), each.parts.begin(), each.parts.end());
  hidden.push_back(grading.output);
  if (arguments.roster) hidden.emplace_back(*arguments.roster);
  if (!arguments.course) return hidden;
  // Either folder may be a link to elsewhere, and the points may name hidden cases.
  const fs::path course = *arguments.course;
  hidden.insert(hidden.end(), {course, course / "stages", course / "fixtures"});
  if (arguments.points) hidden.emplace_back(*arguments.points);
  return hidden;
}

}  // namespace

// Without links or dots: as it is given, new/../old seems to hold nothing until new has been made.
fs::path output_of(const GradeArguments& arguments) {
  if (arguments.output.empty()) throw RigError("--output needs the name of a directory, and was given an empty one");
  return fs::weakly_canonical(fs::absolute(arguments.output));
}

Points points_of(const Course& course, const GradeArguments& arguments) {
  if (arguments.points == "") throw RigError("--points needs the name of a file, and was given an empty one");
  return read_points(course, arguments.points.value_or(""), arguments.show_hidden);
}

HandedIn handed_in(const GradeArguments& arguments) {
  if (arguments.inputs.empty() && arguments.classes.empty())
    throw RigError(
        "name the submissions, as in `grade submissions/*`, or the whole class, as in `grade --class class.zip`");
  std::vector<fs::path> others{output_of(arguments)};
  for (const auto& name : {arguments.points, arguments.roster, arguments.course}) {
    if (name) others.emplace_back(*name);
  }
  HandedIn all(others);
  for (const std::string& whole : arguments.classes) all.add_class(whole);
  for (const std::string& input : arguments.inputs) all.add(input);
  if (all.submissions().empty())
    throw RigError("there is no submission to read; the output, the course, the points and the roster are none");
  return all;
}

// A pattern such as * also names the output, from the second run on.
std::vector<fs::path> shards_of(const GradeArguments& arguments) {
  if (!arguments.classes.empty() || arguments.inputs.empty())
    throw RigError("--merge takes the shards' outputs, and no --class");
  std::vector<fs::path> paths;
  for (const std::string& directory : arguments.inputs) {
    if (!fs::is_directory(directory)) throw RigError(fmt::format("{} is not a directory", directory));
    std::error_code no_output_yet;
    if (!fs::equivalent(directory, output_of(arguments), no_output_yet)) paths.emplace_back(directory);
  }
  if (paths.empty()) throw RigError(fmt::format("{} is the output, so there is nothing to read", arguments.output));
  return paths;
}

Grading grading_from(const Course& course, const GradeArguments& arguments,
                     const std::vector<Submission>& whole_class) {
  Grading grading = options_of(course, arguments);
  // Root's TMPDIR may be its alone, as libpam-tmpdir arranges it, and the user nobody must reach its copy.
  const bool runs_as_nobody = ::geteuid() == 0 && (grading.as_nobody || !arguments.no_isolate);
  if (runs_as_nobody && !is_open_to_all(fs::temp_directory_path())) ::setenv("TMPDIR", "/tmp", 1);
  if (arguments.course) {
    require_course_closed(grading);
    grading.own_course = std::make_unique<TemporaryDirectory>();
    copy_own_course(course.files(), grading.own_course->path());
  }
  if (arguments.no_isolate) {
    require_log_directory_apart(grading, whole_class);
  } else {
    grading.sandbox = std::make_unique<Sandbox>(
        grading.limits, std::vector<fs::path>(arguments.exposed.begin(), arguments.exposed.end()),
        never_shown(grading, arguments, whole_class), grading.own_course ? grading.own_course->path() : fs::path());
  }
  return grading;
}

}  // namespace tester
