#include "tester/cli/test_arguments.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tester/lesson/hints.hpp"
#include "tester/run/narrator.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// The command that repeats a case must run the broker in the same way.
std::string arguments_to_repeat(const LaunchArguments& arguments) {
  std::string line;
  const auto add_text = [&](std::string_view name, const std::string& value) {
    if (!value.empty()) line += fmt::format(" {}{}{}", name, value.starts_with('-') ? '=' : ' ', shell_quote(value));
  };
  const auto add_number = [&](std::string_view name, std::optional<std::int64_t> value) {
    if (value) line += fmt::format(" {} {}", name, *value);
  };
  // A directory that starts with a dash would be taken for an option.
  const std::string& directory = arguments.directory;
  if (directory != ".") line += " " + shell_quote(directory.starts_with('-') ? "./" + directory : directory);
  add_text("--command", arguments.command);
  add_text("--wrapper", arguments.wrapper);
  add_text("--course", arguments.course);
  add_number("--port", arguments.port);
  add_text("--log-dir", arguments.log_directory);
  add_number("--start-timeout", arguments.start_timeout);
  add_number("--reply-timeout", arguments.reply_timeout);
  return arguments.settle ? line + " --settle" : line;
}

}  // namespace

std::vector<Option> LaunchArguments::options() {
  return {{"DIR", "DIR", "The directory with your_program.sh (default: this one)", &directory},
          {"--command", "CMD", "Start the broker with this shell command, run in DIR", &command},
          {"--wrapper", "CMD", "Run the build and the broker under this command, such as a sandbox", &wrapper},
          {"--port", "N", "The broker's port (9092)", &port, false, 1, 65'535},
          {"--log-dir", "DIR", "The broker's log directory (/tmp/kraft-combined-logs)", &log_directory},
          {"--settle", "", "After each start, wait until every partition is served, as Kafka needs", &settle},
          {"--start-timeout", "N", "Seconds that the broker may take to listen (20)", &start_timeout, false, 1, 3600},
          {"--reply-timeout", "N", "Seconds that a reply may take (5)", &reply_timeout, false, 1, 3600},
          {"--seed", "N", "Draw names, ids and payloads from this seed", &seed},
          course_option(course)};
}

TestOptions LaunchArguments::test_options(const Progress& progress) const {
  if (!fs::is_directory(directory))
    throw RigError(fmt::format("{} is not a directory. A stage is named with --stage", directory));
  LaunchOptions launch{.program = {directory, command, wrapper}, .port = static_cast<Port>(port.value_or(usual_port))};
  if (!log_directory.empty()) launch.log_directory = log_directory;
  if (settle) launch.allow_for_kafka();
  if (start_timeout) launch.start_timeout = std::chrono::seconds(*start_timeout);
  if (reply_timeout) launch.reply_timeout = std::chrono::seconds(*reply_timeout);
  return {.launch = launch,
          .seed = seed ? static_cast<Seed>(*seed) : progress.seed(),
          .launch_arguments = arguments_to_repeat(*this),
          .send_to = launch.port == usual_port ? "" : fmt::format("localhost:{}", launch.port)};
}

void LaunchArguments::find_workspace() {
  if (directory != "." || !command.empty() || is_workspace()) return;
  // A script that somebody else has left above, as in /tmp, is nothing that the user meant to run.
  const fs::path around = workspace_around(fs::current_path());
  struct stat script {};
  if (::stat((around / "your_program.sh").c_str(), &script) == 0 && script.st_uid == ::geteuid())
    directory = fs::relative(around);
}

bool LaunchArguments::is_workspace() const {
  const fs::path place = directory;
  return command.empty() && (fs::exists(place / "your_program.sh") || fs::exists(place / ".codecrafters/run.sh"));
}

Option verbose_option(bool& verbose) {
  return {"--verbose", "", "Show each step, and what the broker prints, as it happens", &verbose};
}

void make_verbose(TestOptions& options, Narrator& narrator) {
  options.launch.narrator = &narrator;
  options.launch.program.on_output = [&narrator](std::string_view piece) { narrator.broker_printed(piece); };
  options.launch.program.output_to = OutputTo::terminal;
  options.test_arguments += " --verbose";
}

void save_round(const Course& course, Progress& progress, const RunResult& run) {
  const Stage* current = progress.next_stage(course);
  const auto failed = std::ranges::find(run.stages, Status::failed, &StageResult::status);
  // Were the current stage to count while an earlier one fails, the next would run first and hide that failure.
  save_progress(progress, failed == run.stages.end() ? run : RunResult{});
  if (failed == run.stages.end() || current == nullptr) return;
  const auto own = std::ranges::find(run.stages, current->slug, &StageResult::slug);
  if (own->status == Status::passed) {
    fmt::print("{} passes, and will count once {} passes again.\n", current->slug, failed->slug);
  } else if (own == failed && run.count(Status::skipped) > 0) {
    fmt::print("What you have passed stays passed, and is tested again after this stage, or by `test --passed`.\n");
  }
}

void save_progress(Progress& progress, const RunResult& run) {
  progress.note(run);
  try {
    progress.save();
  } catch (const RigError& error) {
    fmt::print(stderr, "warning: your progress was not saved: {}\n", printable(error.what()));
  }
}

}  // namespace tester
