// brokerlab grade: grades submissions, each isolated, and merges the results of shards.
#include <fmt/core.h>

#include <list>

#include "tester/cli/command.hpp"
#include "tester/grade/class_report.hpp"
#include "tester/grade/submission.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/launch/orphans.hpp"
#include "tester/report/github.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

struct GradeArguments {
  std::vector<std::string> directories, exposed;
  std::string output = "grades", points, shard;
  bool merge = false, no_isolate = false;
  std::optional<std::int64_t> jobs, seed, time_limit, memory_limit, process_limit, disk_limit, reply_timeout,
      start_timeout;
};

// Sorted by name, so that every shard deals them out in the same way.
std::vector<Submission> submissions_in(const GradeArguments& arguments) {
  const std::vector<std::string> shard = split(arguments.shard.empty() ? "1/1" : arguments.shard, '/');
  const std::int64_t index = parse_integer(shard.front()).value_or(0);
  const std::int64_t shards = parse_integer(shard.back()).value_or(0);
  if (shard.size() != 2 || index < 1 || index > shards)
    throw RigError(fmt::format("--shard takes I/N with I from 1 to N, such as 2/4, not {}", arguments.shard));
  std::map<std::string, fs::path> by_name;
  for (const std::string& directory : arguments.directories) {
    if (!fs::is_directory(directory)) throw RigError(fmt::format("{} is not a directory", directory));
    const fs::path path = (fs::absolute(directory) / "").lexically_normal().parent_path();
    if (path == fs::weakly_canonical(fs::absolute(arguments.output))) continue;  // `grade *` names it the second time
    const auto [entry, is_new] = by_name.emplace(path.filename(), path);
    if (!is_new && entry->second != path)
      throw RigError(
          fmt::format("two submissions are named {}: {} and {}", entry->first, entry->second.string(), path.string()));
  }
  std::vector<Submission> submissions;
  std::int64_t position = 0;
  for (const auto& [name, path] : by_name) {
    if (position++ % shards == index - 1) submissions.push_back({name, path});
  }
  return submissions;
}

// The output directory remembers its seed and points, so that an interrupted run goes on as it began.
Seed start_or_resume(const Grading& grading, std::optional<std::int64_t> asked_seed) {
  const fs::path file = grading.output / "run.json";
  Json run{
      {"format", 1}, {"seed", asked_seed ? static_cast<Seed>(*asked_seed) : fresh_seed()}, {"points", Json::object()}};
  for (const auto& [slug, points] : grading.points) run["points"][slug] = points;
  if (!fs::exists(file)) {
    if (fs::exists(grading.output) && !fs::is_empty(grading.output))
      throw RigError(fmt::format("{} holds other files. Give a new directory with --output.", grading.output.string()));
    replace_file(file, readable_json(run));
    return run["seed"];
  }
  const Json earlier = Json::parse(read_file(file), nullptr, false);
  if (earlier.is_object() && !asked_seed) run["seed"] = earlier.value("seed", Seed{0});
  if (earlier != run)
    throw RigError(fmt::format("{} holds grades for another seed or other points. Give a new directory with --output.",
                               grading.output.string()));
  return run["seed"];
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

void grade_submissions(const Course& course, const GradeArguments& arguments) {
  if (arguments.no_isolate && arguments.jobs > 1)
    throw RigError("without isolation submissions share port 9092, so --jobs must be 1");
  const std::vector<Submission> submissions = submissions_in(arguments);
  Grading grading{.output = arguments.output, .points = read_points(course, arguments.points)};
  Limits& limits = grading.limits;
  limits = {std::chrono::seconds(arguments.time_limit.value_or(limits.time.count())),
            arguments.memory_limit.value_or(limits.memory_mb), arguments.process_limit.value_or(limits.processes),
            arguments.disk_limit.value_or(limits.disk_mb)};
  if (arguments.reply_timeout)
    grading.test_arguments.push_back(fmt::format("--reply-timeout={}", *arguments.reply_timeout));
  if (arguments.start_timeout)
    grading.test_arguments.push_back(fmt::format("--start-timeout={}", *arguments.start_timeout));
  if (!arguments.no_isolate) {
    std::vector<fs::path> hidden(arguments.directories.begin(), arguments.directories.end());
    hidden.push_back(grading.output);
    grading.sandbox.emplace(limits, std::vector<fs::path>(arguments.exposed.begin(), arguments.exposed.end()), hidden);
  }
  grading.seed = start_or_resume(grading, arguments.seed);
  fmt::print("Grading {} on {} with seed {}.\n", counted(submissions.size(), "submission"),
             counted(grading.points.size(), "stage"), grading.seed);
  grade_all(grading, submissions, arguments.jobs.value_or(1));
}

void merge_shards(const GradeArguments& arguments) {
  const fs::path merged = fs::path(arguments.output) / "submissions";
  std::map<fs::path, fs::path> folders;
  for (const fs::path shard : arguments.directories) {
    if (!fs::exists(shard / "run.json"))
      throw RigError(fmt::format("{} is not the output of `brokerlab grade`: it has no run.json", shard.string()));
    if (!fs::exists(shard / "grades.csv"))
      throw RigError(
          fmt::format("{} is unfinished. Run its shard again, and it goes on where it stopped.", shard.string()));
    std::error_code shard_had_none;
    for (const auto& entry : fs::directory_iterator(shard / "submissions", shard_had_none)) {
      const auto [other, is_new] = folders.emplace(entry.path().filename(), entry.path());
      if (!is_new)
        throw RigError(
            fmt::format("a submission is in two shards: {} and {}", other->second.string(), entry.path().string()));
    }
  }
  if (fs::exists(fs::path(arguments.output) / "run.json"))
    throw RigError(fmt::format("{} holds a run's own grades. Give a new directory with --output.", arguments.output));
  fs::create_directories(merged);
  for (const auto& [name, folder] : folders)
    fs::copy(folder, merged / name, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
}

int run_grade(const GradeArguments& arguments) {
  note_interrupts();
  adopt_orphans();
  const GithubSession names_stay_text;
  const Course course;
  if (arguments.merge) {
    merge_shards(arguments);
  } else {
    grade_submissions(course, arguments);
  }
  const std::size_t count = write_class_reports(arguments.output, course.files());
  fmt::print("Wrote {0}/grades.csv and {0}/index.html: {1}.\n", printable(arguments.output),
             counted(count, "submission"));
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
           {"--expose", "DIR", "Show this directory to submissions, read-only; may be repeated", &arguments->exposed},
           {"--time-limit", "N", "Seconds for one submission, its build included (900)", &arguments->time_limit, false,
            1, 86'400},
           {"--memory-limit", "N", "MB for one submission (2048)", &arguments->memory_limit, false, 64, 1'000'000},
           {"--process-limit", "N", "Processes and threads for one submission (512)", &arguments->process_limit, false,
            16, 30'000},
           {"--disk-limit", "N", "MB of files for one submission (1024)", &arguments->disk_limit, false, 8, 1'000'000},
           {"--start-timeout", "N", "As for `test`", &arguments->start_timeout, false, 1, 3600},
           {"--reply-timeout", "N", "As for `test`", &arguments->reply_timeout, false, 1, 3600}},
      .run = [arguments] { return run_grade(*arguments); }};
}

}  // namespace tester
