// brokerlab record: writes fixtures/, and the lessons' generated blocks.
#include <fmt/format.h>

#include "tester/cli/command.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/launch/orphans.hpp"
#include "tester/record/lesson_blocks.hpp"
#include "tester/record/recorder.hpp"
#include "tester/record/remove_recording.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

struct RecordArguments {
  std::vector<std::string> stages;
  std::vector<std::string> extensions;
  std::string checkout = ".";
  bool check = false;
  bool derive = false;
};

// Prints the first line at which a file differs from what it should be.
bool report_difference(const CourseFiles& files, const std::string& path, const std::string& fresh) {
  const std::vector<std::string> stored = split(files.exists(path) ? files.read(path) : "", '\n');
  const std::vector<std::string> wanted = split(fresh, '\n');
  if (stored == wanted) return false;
  const auto [old_line, new_line] = std::ranges::mismatch(stored, wanted);
  fmt::print("{}, line {}\n  stored: {}\n  now:    {}\n", path, old_line - stored.begin() + 1,
             old_line == stored.end() ? "" : *old_line, new_line == wanted.end() ? "" : *new_line);
  return true;
}

// False if --check found a difference.
bool record_one(const Course& course, const Stage& stage, const RecordArguments& arguments) {
  const fs::path& checkout = course.files().checkout();
  const fs::path stored = checkout / stage.fixture_folder();
  const StageCases cases = load_cases(course, stage);
  const TemporaryDirectory scratch;
  const fs::path recording = arguments.derive ? stored : scratch / stage.fixture_folder();
  if (!arguments.derive) record_stage(course, cases, scratch.path());
  // A recording costs seconds of Kafka and a rule's mistake is mended without it, so keep it before deriving.
  if (!arguments.derive && !arguments.check) {
    remove_recording(stored);
    fs::copy(recording, stored, fs::copy_options::recursive);
  }
  const Derived derived = derive_fixtures(course, cases, recording);

  bool same = true;
  const auto store = [&](const std::string& path, const std::string& content) {
    if (!arguments.check) return write_file(checkout / path, content);
    if (report_difference(course.files(), path, content)) same = false;
  };
  for (const auto& [name, fixture] : derived.fixtures) store(stage.fixture_path(name), fixture);
  // A lesson shows one recording's bytes, fields that vary among them, so a fresh one says nothing about it.
  if (course.files().exists(stage.lesson_path()) && (arguments.derive || !arguments.check)) {
    store(stage.lesson_path(), with_blocks_filled(course.files().read(stage.lesson_path()), course, cases, derived));
  }
  fmt::print("{} {} ({})\n",
             !arguments.check ? "wrote"
             : same           ? "same"
                              : "DIFFERENT",
             stage.slug, counted(cases.cases.size(), "case"));
  std::fflush(stdout);
  return same;
}

int run_record(const RecordArguments& arguments) {
  note_interrupts();
  adopt_orphans();
  const Course course{CourseFiles(arguments.checkout)};
  std::vector<const Stage*> stages;
  for (const std::string& slug : arguments.extensions)
    std::ranges::copy(course.stages_of(slug), std::back_inserter(stages));
  for (const std::string& slug : arguments.stages) stages.push_back(&course.stage(slug));
  if (stages.empty()) {
    for (const Stage& stage : course.stages()) stages.push_back(&stage);
  }
  if (!arguments.derive) fetch_kafka(course.files().checkout());
  bool all_same = true;
  for (const Stage* stage : stages) all_same = record_one(course, *stage, arguments) && all_same;
  return all_same ? exit_passed : exit_failed;
}

}  // namespace

Command record_command() {
  auto arguments = std::make_shared<RecordArguments>();
  return {.name = "record",
          .summary = "Record fixtures from real Kafka, in a checkout (needs Java, Maven and the right to capture)",
          .examples = {"brokerlab record --stage fetch-offsets", "brokerlab record --check"},
          .options = {{"--stage", "SLUG", "Only this stage; may be repeated", &arguments->stages},
                      {"--extension", "SLUG", "Only this extension; may be repeated", &arguments->extensions},
                      {"--check", "", "Write nothing; report what would differ, and exit 1 if anything does",
                       &arguments->check},
                      {"--derive", "", "Use the stored captures, without Kafka", &arguments->derive},
                      {"--course", "DIR", "The checkout (default: this directory)", &arguments->checkout}},
          .run = [arguments] { return run_record(*arguments); }};
}

}  // namespace tester
