// brokerlab explore: tests a broker with walks and storms that nobody has written down.
#include <fmt/format.h>

#include "tester/author/yaml_text.hpp"
#include "tester/cli/report_files.hpp"
#include "tester/cli/selectors.hpp"
#include "tester/cli/test_arguments.hpp"
#include "tester/explore/explorer.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/launch/orphans.hpp"
#include "tester/report/github.hpp"
#include "tester/report/progress_line.hpp"
#include "tester/report/terminal.hpp"
#include "tester/run/narrator.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::int64_t usual_explore_seconds = 60;
constexpr std::int64_t usual_walk_steps = 150;

struct ExploreArguments {
  LaunchArguments launch;
  Selectors selectors;
  ReportFiles reports;
  std::optional<std::int64_t> seconds, steps;
  std::optional<std::string> replay, save_to;
  std::string case_glob = "*";
  bool print = false, keep_going = false, verbose = false, isolate = false;

  std::size_t walk_steps() const { return static_cast<std::size_t>(steps.value_or(usual_walk_steps)); }
};

void refuse_what_explore_would_ignore(const ExploreArguments& arguments) {
  const auto refuse = [](bool is_so, std::string_view message) {
    if (is_so) throw RigError(std::string(message));
  };
  const ReportFiles& reports = arguments.reports;
  const bool has_report = !(reports.json + reports.junit + reports.html).empty();
  refuse(arguments.replay && (arguments.seconds || arguments.steps || arguments.save_to || arguments.print),
         "--replay plays its file once, so it does not go with --seconds, --steps, --save-to or --print");
  refuse(arguments.print && (arguments.seconds || arguments.save_to || has_report),
         "--print plays nothing, so it does not go with --seconds, --save-to or a report");
}

// The stage that a learner is working on is not done, and would only fail as it does in `test`.
std::vector<const Stage*> stages_to_explore(const Course& course, const Selectors& selectors,
                                            const Progress& progress) {
  Selectors chosen = selectors;
  if (chosen.is_empty() && progress.is_saved()) chosen.passed = true;
  return chosen.select(course, progress);
}

void print_walks(const std::vector<Trail>& trails, const walk::Syllabus& syllabus, Seed seed, std::size_t steps) {
  Json file{{"features", Json::object()}, {"cases", Json::array()}};
  for (const Trail& trail : trails) {
    if (!trail.theme) continue;
    const Json written = walk::write_walk(walk::draw_plan(*trail.theme, syllabus, seed, steps), syllabus).file;
    file["features"].update(written.value("features", Json::object()));
    file["cases"].push_back(written["cases"][0]);
  }
  if (file["cases"].empty()) throw RigError("--case matches only storms, and --print prints walks");
  if (file["features"].empty()) file.erase("features");
  fmt::print("{}", yaml_text(file));
}

void print_passed_trails(const std::vector<Trail>& trails, Paint paint) {
  std::vector<std::string> unplayed;
  for (const Trail& trail : trails) {
    if (trail.last.status == Status::passed)
      fmt::print("{} {:<44} {}\n", paint.green("✓"), trail.name, rounds_text(trail));
    if (trail.last.status == Status::skipped) unplayed.push_back(trail.name);
  }
  if (!unplayed.empty())
    fmt::print("{}\n", paint.dim(fmt::format("- {} had no turn, and {} no verdict",
                                             counted(unplayed.size(), "walk or storm", "walks and storms"),
                                             unplayed.size() == 1 ? "has" : "have")));
}

std::vector<StageResult> explore_and_print(const Course& course, const Walker& walker, const RunOptions& options,
                                           std::chrono::seconds time, std::vector<Trail> trails) {
  const Screen screen = Screen::of(stdout);
  Narrator* const narrator = options.test.launch.narrator;
  fmt::print("Exploring for {} s, from seed {}.\n", time.count(), options.test.seed);
  std::fflush(stdout);
  ProgressLine line;
  const auto print = [&](const std::string& text) {
    line.show("");
    if (narrator != nullptr) narrator->finish_output();
    fmt::print("{}\n", text);
    std::fflush(stdout);
  };
  explore(course, walker, options, time, trails,
          {.on_progress = [&](const std::string& text) { line.show(narrator == nullptr ? "  " + text + " ..." : ""); },
           .on_failure =
               [&](const Trail& trail) { print(failure_text({trail.stage->slug}, trail.last, trail.seed, screen)); },
           .on_set_aside = [&](const std::string& why) { print(screen.paint.dim("~ set aside " + printable(why))); }});
  line.show("");
  const bool has_failed =
      std::ranges::any_of(trails, [](const Trail& trail) { return trail.last.status == Status::failed; });
  if (!has_failed || options.test.keep_going) print_passed_trails(trails, screen.paint);
  return results_of(trails);
}

int run_explore(ExploreArguments arguments) {
  note_interrupts();
  adopt_orphans();
  refuse_what_explore_would_ignore(arguments);
  arguments.reports.require_a_file_for_each();
  arguments.launch.find_workspace();
  const Course course{CourseFiles(arguments.launch.course)};
  const Progress progress = arguments.launch.is_workspace() ? Progress(arguments.launch.directory, course) : Progress();
  const std::vector<const Stage*> stages = stages_to_explore(course, arguments.selectors, progress);
  const walk::Syllabus syllabus(course, stages);

  // Not the workspace's seed, or each run would try what the last one did.
  RunOptions options{.test = arguments.launch.test_options(Progress()), .isolate = arguments.isolate};
  options.test.keep_going = arguments.keep_going;
  options.test.cases = {arguments.case_glob};
  if (options.isolate) options.test.test_arguments += " --isolate";
  Narrator narrator(Paint{wants_colour(stdout)});
  if (arguments.verbose) make_verbose(options.test, narrator);
  const WalkOptions walk_options{arguments.walk_steps(), arguments.save_to.value_or("failed-walks"),
                                 arguments.selectors.as_arguments()};
  const Walker walker(course, syllabus, options, walk_options);

  std::vector<Trail> trails;
  std::optional<StageCases> replayed;
  if (arguments.replay) {
    replayed = walker.load(*arguments.replay);
  } else {
    trails = find_trails(course, syllabus, arguments.case_glob);
  }
  if (arguments.print) {
    print_walks(trails, syllabus, options.test.seed, arguments.walk_steps());
    return exit_passed;
  }

  GithubSession github;
  std::optional<Turn> turn;
  if (!options.isolate) turn.emplace(options.test.launch.port, options.test.launch.log_directory);
  RunResult run{.seed = options.test.seed, .kafka = course.kafka_version()};
  RunOptions for_the_build = options;
  for_the_build.test.cases = {};
  std::optional<StageResult> only = failed_build(course, *stages.front(), for_the_build);
  if (!only && replayed) only = walker.replay(*replayed, *arguments.replay);
  if (only) fmt::print("{}", stage_text(*only, run.seed, Screen::of(stdout)));
  const std::chrono::seconds time(arguments.seconds.value_or(usual_explore_seconds));
  run.stages = only ? std::vector{*only} : explore_and_print(course, walker, options, time, std::move(trails));

  fmt::print("{}", case_summary_text(run));
  github.report(run);
  arguments.reports.write(course, run);
  throw_if_interrupted();
  if (run.count(Status::failed) > 0) return exit_failed;
  if (run.has_undecided_case() || run.count(Status::passed) == 0)
    throw RigError("some walks or storms have no verdict. Explore again when the machine is less busy.");
  return exit_passed;
}

}  // namespace

Command explore_command() {
  auto arguments = std::make_shared<ExploreArguments>();
  std::vector<Option> options = arguments->launch.options();
  const std::vector<Option> own = joined_options(
      {arguments->selectors.options(),
       {{"--case", "GLOB", "Just the walks and storms whose names match, such as 'walk-*'", &arguments->case_glob},
        {"--seconds", "N", "Start no walk or storm after this long (60)", &arguments->seconds, false, 1, 7 * 86'400},
        {"--steps", "N", "The length of a walk; raise it for a broker that starts slowly (150)", &arguments->steps,
         false, 1, 2'000},
        {"--save-to", "DIR", "Where a failed walk is saved (failed-walks)", &arguments->save_to},
        {"--replay", "FILE", "Play a saved walk, or any cases.yml, beside the reference broker", &arguments->replay},
        {"--print", "", "Play nothing, but print one walk of each kind as a cases.yml", &arguments->print},
        {"--keep-going", "", "After a failure, go on with the other walks and storms", &arguments->keep_going},
        verbose_option(arguments->verbose),
        {"--isolate", "", "Give each launch its own network and log directory (Linux)", &arguments->isolate}},
       arguments->reports.options()});
  options.insert(options.begin() + 1, own.begin(), own.end());
  return {.name = "explore",
          .summary = "Try your broker with random walks and with storms, in the stages that it has passed",
          .examples = {"brokerlab explore", "brokerlab explore --through fetch-long-poll --seconds 10",
                       "brokerlab explore --case 'walk-*' --html report.html",
                       "brokerlab explore --replay failed-walks/walk-topics-3fa9c1d2.yml"},
          .options = std::move(options),
          .run = [arguments] { return run_explore(*arguments); }};
}

}  // namespace tester
