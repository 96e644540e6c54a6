// brokerlab grade: grades submissions, each isolated, and merges the results of shards.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <list>

#include "tester/cli/command.hpp"
#include "tester/grade/class_report.hpp"
#include "tester/grade/nobody.hpp"
#include "tester/grade/output.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/launch/orphans.hpp"
#include "tester/report/github.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

struct GradeArguments {
  std::vector<std::string> directories, exposed;
  std::optional<std::string> points;
  std::string output = "grades", shard = "1/1", log_directory = usual_log_directory;
  bool merge = false, no_isolate = false, as_nobody = false;
  std::optional<std::int64_t> jobs, seed, time_limit, memory_limit, process_limit, disk_limit, reply_timeout,
      start_timeout, port;
};

// Without links or dots: as it is given, new/../old seems to hold nothing until new has been made.
fs::path output_of(const GradeArguments& arguments) {
  if (arguments.output.empty()) throw RigError("--output needs the name of a directory, and was given an empty one");
  return fs::weakly_canonical(fs::absolute(arguments.output));
}

// A pattern such as * also names the output, from the second run on.
std::vector<fs::path> input_directories(const GradeArguments& arguments) {
  std::vector<fs::path> paths;
  for (const std::string& directory : arguments.directories) {
    if (!fs::is_directory(directory)) throw RigError(fmt::format("{} is not a directory", directory));
    std::error_code no_output_yet;
    if (!fs::equivalent(directory, output_of(arguments), no_output_yet)) paths.emplace_back(directory);
  }
  if (paths.empty()) throw RigError(fmt::format("{} is the output, so there is nothing to read", arguments.output));
  return paths;
}

// Sorted by name, so that every shard deals them out in the same way.
std::vector<Submission> submissions_in(const GradeArguments& arguments) {
  std::map<std::string, fs::path> by_name;
  for (const fs::path& directory : input_directories(arguments)) {
    const fs::path path = (fs::absolute(directory) / "").lexically_normal().parent_path();
    if (!path.has_filename()) throw RigError("/ is not a submission");
    const auto [entry, is_new] = by_name.emplace(path.filename(), path);
    if (!is_new && entry->second != path)
      throw RigError(
          fmt::format("two submissions are named {}: {} and {}", entry->first, entry->second.string(), path.string()));
  }
  std::vector<Submission> submissions;
  for (const auto& [name, path] : by_name) submissions.push_back({name, path});
  return submissions;
}

void grade_all(const Grading& grading, const std::vector<Submission>& submissions, std::size_t jobs) {
  std::list<SubmissionRun> running;
  std::size_t started = 0;
  std::size_t finished = 0;
  while (finished < submissions.size()) {
    throw_if_interrupted();
    if (running.size() < jobs && started < submissions.size()) {
      running.emplace_back(grading, submissions[started++]);
    } else {
      interruptible_sleep(std::chrono::milliseconds(25));
    }
    running.remove_if([&](SubmissionRun& run) {
      if (!run.is_done()) return false;
      fmt::print("[{}/{}] {}\n", ++finished, submissions.size(), replaced(run.summary(), "\n", " "));
      std::fflush(stdout);
      return true;
    });
  }
}

// All but the seed and the sandbox.
Grading grading_from(const Course& course, const GradeArguments& arguments) {
  constexpr Port first_unprivileged_port = 1024;
  if (arguments.no_isolate && arguments.jobs > 1)
    throw RigError("without isolation submissions share one port, so --jobs must be 1");
  if (arguments.points == "") throw RigError("--points needs the name of a file, and was given an empty one");
  Grading grading{.output = output_of(arguments), .points = read_points(course, arguments.points.value_or(""))};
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
    if (lies_within(fs::canonical(each.directory), logs)) refuse(each.directory);
  }
}

void grade_submissions(const Course& course, const GradeArguments& arguments) {
  const Shard shard = Shard::parse(arguments.shard);
  const std::vector<Submission> whole_class = submissions_in(arguments);
  std::vector<Submission> submissions;
  for (std::size_t position = 0; position < whole_class.size(); ++position) {
    if (shard.is_dealt(position)) submissions.push_back(whole_class[position]);
  }
  Grading grading = grading_from(course, arguments);
  // Root's TMPDIR may be its alone, as libpam-tmpdir arranges it, and the user nobody must reach its copy.
  const bool runs_as_nobody = ::geteuid() == 0 && (grading.as_nobody || !arguments.no_isolate);
  if (runs_as_nobody && !is_open_to_all(fs::temp_directory_path())) ::setenv("TMPDIR", "/tmp", 1);
  if (arguments.no_isolate) {
    require_log_directory_apart(grading, whole_class);
  } else {
    std::vector<fs::path> hidden(arguments.directories.begin(), arguments.directories.end());
    hidden.push_back(grading.output);
    grading.sandbox = std::make_unique<Sandbox>(
        grading.limits, std::vector<fs::path>(arguments.exposed.begin(), arguments.exposed.end()), hidden);
  }
  grading.seed = start_or_resume(grading, shard, whole_class,
                                 arguments.seed ? std::optional(static_cast<Seed>(*arguments.seed)) : std::nullopt,
                                 course.files());
  fmt::print("Grading {} on {} with seed {}.\n", counted(submissions.size(), "submission"),
             counted(grading.points.size(), "stage"), grading.seed);
  std::fflush(stdout);
  grade_all(grading, submissions, arguments.jobs.value_or(1));
  if (const std::vector<std::string> others = graded_besides(grading.output, whole_class); !others.empty()) {
    const std::string names = replaced(printable(fmt::format("{}", fmt::join(others, ", "))), "\n", " ");
    fmt::print("Kept from earlier runs, though not named now: {}.\n", names);
  }
}

int run_grade(const GradeArguments& arguments) {
  note_interrupts();
  adopt_orphans();
  const GithubSession names_stay_text;
  const Course course;
  if (arguments.merge) {
    if (arguments.points || arguments.seed)
      fmt::print(stderr, "warning: --merge grades nothing, so --points and --seed have no effect\n");
    merge_shards(input_directories(arguments), output_of(arguments), course.files());
  } else {
    grade_submissions(course, arguments);
  }
  const ClassSize size = write_class_reports(output_of(arguments), course.files());
  fmt::print("Wrote {0}/grades.csv and {0}/index.html: {1}.\n", printable(arguments.output),
             counted(size.submissions, "submission"));
  if (size.without_grade > 0) {
    throw RigError(
        fmt::format("the machine kept stalling, which left {} without a grade. Grade again when it is less busy, or "
                    "with fewer --jobs; the other grades are kept.",
                    counted(size.without_grade, "submission")));
  }
  return exit_passed;
}

}  // namespace

Command grade_command() {
  auto arguments = std::make_shared<GradeArguments>();
  return {
      .name = "grade",
      .summary = "Grade submissions, each in a sandbox. An interrupted run resumes",
      .examples = {"brokerlab grade submissions/* --points points.yml --jobs 4",
                   "brokerlab grade submissions/* --shard 2/4 --output shard-2",
                   "brokerlab grade --merge shard-* --output grades"},
      .options =
          {{"DIR", "DIR", "The submissions; with --merge, the shards' outputs", &arguments->directories, true},
           {"--output", "DIR", "Where the reports go (grades)", &arguments->output},
           {"--points", "FILE", "Lines of `slug: points` (default: 1 for every stage)", &arguments->points},
           {"--jobs", "N", "Grade so many at once (1)", &arguments->jobs, false, 1, 256},
           {"--seed", "N", "The seed (default: a fresh one, which is recorded)", &arguments->seed},
           {"--shard", "I/N", "Grade only the I-th of N parts, counting from 1", &arguments->shard},
           {"--merge", "", "Put the outputs of shards together", &arguments->merge},
           {"--no-isolate", "", "Run submissions with all your rights, where there are no namespaces",
            &arguments->no_isolate},
           {"--as-nobody", "", "With --no-isolate, for root: run submissions as the user nobody",
            &arguments->as_nobody},
           {"--expose", "DIR", "Show this directory to submissions, read-only; may be repeated", &arguments->exposed},
           {"--time-limit", "N", "Seconds for one submission, its build included (900)", &arguments->time_limit, false,
            1, 86'400},
           {"--memory-limit", "N", "MB for one submission (2048)", &arguments->memory_limit, false, 64, 1'000'000},
           {"--process-limit", "N", "Processes and threads for one submission (512)", &arguments->process_limit, false,
            16, 30'000},
           {"--disk-limit", "N", "MB of files for one submission (1024)", &arguments->disk_limit, false, 8, 1'000'000},
           {"--port", "N", "As for `test`", &arguments->port, false, 1, 65'535},
           {"--log-dir", "DIR", "As for `test`", &arguments->log_directory},
           {"--start-timeout", "N", "As for `test`", &arguments->start_timeout, false, 1, 3600},
           {"--reply-timeout", "N", "As for `test`", &arguments->reply_timeout, false, 1, 3600}},
      .run = [arguments] { return run_grade(*arguments); }};
}

}  // namespace tester
