// brokerlab grade: grades submissions, each isolated, and merges the results of shards.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/cli/command.hpp"
#include "tester/grade/arguments.hpp"
#include "tester/grade/class_report.hpp"
#include "tester/grade/class_run.hpp"
#include "tester/grade/output.hpp"
#include "tester/grade/roster/matching.hpp"
#include "tester/grade/roster/stored_roster.hpp"
#include "tester/grade/student_reports.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/launch/orphans.hpp"
#include "tester/report/github.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// Read before anything runs, so that a mistake in it costs no time.
std::optional<Roster> roster_of(const GradeArguments& arguments) {
  if (arguments.roster) return read_roster(*arguments.roster, arguments.roster_column.value_or(""));
  if (arguments.roster_column) throw RigError("--roster-column names a column of the roster, so it needs --roster");
  return arguments.merge ? roster_for_merge(shards_of(arguments), output_of(arguments))
                         : stored_roster(output_of(arguments));
}

// Among these submissions and those that the output has from earlier runs.
Students students_of(const std::optional<Roster>& roster, const fs::path& output,
                     const std::vector<Submission>& named) {
  if (!roster) return {};
  std::vector<std::string> names = graded_besides(output, named);
  for (const Submission& each : named) names.push_back(each.name);
  Students students;
  for (const auto& [name, match] : match_submissions(*roster, names).submissions) students[name] = match.owner;
  return students;
}

// Also those that this run has not graded. Without `points`, they keep theirs.
void bring_up_to_date(const fs::path& output, const Points* points, Students students, const Course& course) {
  for (const fs::path& folder : graded_folders(output)) {
    if (points != nullptr) apply_points(folder, *points, course);
    name_student(folder, students[printable(folder.filename().string())], course);
  }
}

void name_those_kept(const fs::path& output, const std::vector<Submission>& named) {
  if (const std::vector<std::string> others = graded_besides(output, named); !others.empty())
    fmt::print("Kept from earlier runs, though not named now: {}.\n",
               on_one_line(fmt::to_string(fmt::join(others, ", "))));
}

int write_tables(const GradeArguments& arguments, const Course& course) {
  const ClassSummary summary = write_class_reports(output_of(arguments), course.files());
  fmt::print("Wrote {0}/grades.csv and {0}/index.html: {1}.\n", printable(arguments.output),
             counted(summary.submissions, "submission"));
  if (summary.has_gradebook) fmt::print("Wrote {}/gradebook.csv, to import.\n", printable(arguments.output));
  if (!summary.missing.empty()) fmt::print("Nothing came from: {}.\n", fmt::join(summary.missing, "; "));
  if (summary.attention.empty()) return exit_passed;
  fmt::print("{} your attention:\n", counted(summary.attention.size(), "row needs", "rows need"));
  for (const auto& [name, reason] : summary.attention) fmt::print("  {}: {}\n", name, reason);
  return exit_rig_fault;
}

void write_table_so_far(const GradeArguments& arguments, const Grading& grading,
                        const std::vector<Submission>& submissions, const Students& students) {
  bring_up_to_date(grading.output, &grading.points, students, grading.course);
  write_class_reports(grading.output, grading.course.files());
  const auto has_grade = [&](const Submission& each) {
    return !stored_grade(grading.folder_of(each.name))["points"].is_null();
  };
  fmt::print(
      "\nWrote {0}/grades.csv and {0}/index.html so far: {1} of {2} a grade.\n"
      "To resume, run the same command again{3}. It keeps the seed and these grades.\n",
      printable(arguments.output), std::ranges::count_if(submissions, has_grade),
      counted(submissions.size(), "submission has", "submissions have"),
      arguments.fetch_again ? ", without --fetch-again if all were fetched" : "");
}

int grade_submissions(const Course& course, const GradeArguments& arguments, const std::optional<Roster>& roster) {
  const Shard shard = Shard::parse(arguments.shard);
  const HandedIn all = handed_in(arguments);
  const std::vector<Submission> whole_class = all.submissions();
  std::vector<Submission> submissions;
  for (std::size_t position = 0; position < whole_class.size(); ++position) {
    if (shard.is_dealt(position)) submissions.push_back(whole_class[position]);
  }
  Grading grading = grading_from(course, arguments, whole_class);
  grading.seed = start_or_resume(grading, shard, whole_class,
                                 arguments.seed ? std::optional(static_cast<Seed>(*arguments.seed)) : std::nullopt);
  if (roster) store_roster(grading.output, *roster);
  const Students students = students_of(roster, grading.output, whole_class);
  fmt::print("Grading {} on {} with seed {}.\n", counted(submissions.size(), "submission"),
             counted(grading.points.size(), "stage"), grading.seed);
  std::fflush(stdout);
  Pending pending(submissions.begin(), submissions.end());
  try {
    fetch_repositories(grading, pending, arguments.fetch_again);
    grade_all(grading, pending, students, arguments.jobs.value_or(1));
  } catch (const Interrupted&) {
    mark_as_unfinished(grading.output);
    note_unreached(grading, pending);
    write_table_so_far(arguments, grading, submissions, students);
    throw;
  }
  name_those_kept(grading.output, whole_class);
  bring_up_to_date(grading.output, &grading.points, students, course);
  const int exit_code = write_tables(arguments, course);
  if (const std::vector<fs::path> archives = all.archives_left_out(); !archives.empty()) {
    std::vector<std::string> names(archives.begin(), archives.end());
    fmt::print(
        "Not graded, since only the folders beside them were named: {}. A pattern that ends in * and not in */ takes "
        "archives too.\n",
        on_one_line(fmt::to_string(fmt::join(names, ", "))));
  }
  return exit_code;
}

int merge(const Course& course, const GradeArguments& arguments, const std::optional<Roster>& roster) {
  if (arguments.seed) fmt::print(stderr, "warning: --merge grades nothing, so --seed has no effect\n");
  const Points points = arguments.points ? points_of(course, arguments) : Points();
  const fs::path output = output_of(arguments);
  name_those_kept(output, merge_shards(shards_of(arguments), output, course.files()));
  if (roster) store_roster(output, *roster);
  bring_up_to_date(output, arguments.points ? &points : nullptr, students_of(roster, output, {}), course);
  return write_tables(arguments, course);
}

int run_grade(const GradeArguments& arguments) {
  note_interrupts();
  adopt_orphans();
  const GithubSession names_stay_text;
  if (arguments.course == "") throw RigError("--course needs the name of a folder, and was given an empty one");
  if (!arguments.course && !arguments.merge) require_no_course_before(output_of(arguments));
  if (!arguments.course && arguments.merge && arguments.points) require_no_course_before(shards_of(arguments).front());
  const Course course{CourseFiles(arguments.course.value_or(""))};
  const std::optional<Roster> roster = roster_of(arguments);
  if (roster) fmt::print("{}\n", roster->summary());
  return arguments.merge ? merge(course, arguments, roster) : grade_submissions(course, arguments, roster);
}

}  // namespace

Command grade_command() {
  auto arguments = std::make_shared<GradeArguments>();
  return {
      .name = "grade",
      .summary = "Grade submissions, each in a sandbox. An interrupted run resumes",
      .examples = {"brokerlab grade submissions/* --points points.yml --jobs 4",
                   "brokerlab grade --class class.zip --roster students.csv --course my-course",
                   "brokerlab grade submissions/* --shard 2/4 --output shard-2",
                   "brokerlab grade --merge shard-* --output grades"},
      .options =
          {{"SUBMISSION", "FILE", "Folders, archives or git URLs; with --merge, the shards' outputs",
            &arguments->inputs},
           {"--class", "FILE", "An archive or a folder of all submissions, as a platform gives it",
            &arguments->classes},
           {"--output", "DIR", "Where the reports go (grades)", &arguments->output},
           {"--points", "FILE", "Lines of `slug: points` (default: 1 for every stage)", &arguments->points},
           {"--roster", "FILE", "The students, as a CSV from a learning platform or a spreadsheet", &arguments->roster},
           {"--roster-column", "NAME", "The roster's assignment that gets the points (a new one, brokerlab)",
            &arguments->roster_column},
           {"--course", "DIR", "Grade by this course of your own", &arguments->course},
           {"--show-hidden", "", "Report hidden cases in full, for your own eyes", &arguments->show_hidden},
           {"--fetch-again", "", "Take the newest commits, and not those fetched before", &arguments->fetch_again},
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
