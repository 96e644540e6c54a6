#include "tester/record/record_stages.hpp"

#include <fmt/format.h>

#include "tester/play/narration.hpp"
#include "tester/record/check_report.hpp"
#include "tester/record/lesson_blocks.hpp"
#include "tester/record/repeatable.hpp"
#include "tester/record/stored_recording.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

fs::path stored_folder(const Course& course, const StageCases& stage) {
  return (course.files().checkout() / stage.stage->fixture_folder()).lexically_normal();
}

void print_now(const std::string& text) {
  fmt::print("{}", text);
  std::fflush(stdout);
}

std::string stage_line(const char* verdict, const StageCases& stage, const std::string& kafka = "") {
  return fmt::format("{} {} ({}{})\n", verdict, stage.stage->slug, counted(stage.cases.size(), "case"),
                     kafka.empty() ? "" : ", Kafka " + kafka);
}

// Brings the fixtures and the lesson in line with the stored capture. Gives the paths of those that were not.
std::vector<std::string> derive_stored(const Course& course, const StageCases& stage, bool only_check) {
  const fs::path folder = stored_folder(course, stage);
  const Derived derived = derive_fixtures(stage, folder, stored_kafka_version(folder));
  std::vector<std::string> changed;
  const auto update = [&](const std::string& path, const std::string& content) {
    const fs::path file = course.files().checkout() / path;
    if (fs::exists(file) && read_file(file) == content) return;
    changed.push_back(path);
    if (!only_check) replace_file(file, content);
  };
  for (const auto& [name, fixture] : derived.fixtures) update(stage.stage->fixture_path(name), fixture);
  // The lesson of a stage that only has cases added to it shows our cases, which are not recorded here.
  if (const std::string& lesson = stage.stage->lesson_path();
      course.files().has_own(lesson) && !stage.cases[0].is_added)
    update(lesson, with_blocks_filled(course.files().read(lesson), course, stage, derived));
  return changed;
}

// True if it replaced the stored recording.
bool record_if_new(const Course& course, const StageCases& stage, const Kafka& kafka) {
  const Recording recording(kafka, stage);
  const Derived fresh = derive_fixtures(stage, recording.folder(), kafka.version());
  require_repeatable(kafka, recording);
  const fs::path folder = stored_folder(course, stage);
  if (is_as_good_as(folder, stage, recording.folder(), fresh)) return false;
  replace_recording(folder, recording.folder(), fresh);
  return true;
}

// An error is as good a fixture as any, so only its author can tell that a case tests something else than was meant.
std::string kafkas_answers(const Course& course, const StageCases& stage) {
  std::string text;
  const Case* last = nullptr;
  replay_stage(stage, stored_folder(course, stage), recording_seed,
               [&](const Step& step, Transcript& transcript, Symbols& symbols) {
                 Event& event = transcript.back();
                 narrate_outcome(stage, step, std::nullopt, symbols, event);
                 if (std::exchange(last, &symbols.owner()) != &symbols.owner())
                   text += fmt::format("  {}\n", last->name);
                 text += fmt::format("    {}. {}{}\n", step.number, event.text,
                                     event.gist.empty() ? "" : " → " + event.gist);
               });
  return printable(text) + "  Every broker must now answer so. Check that it is what each case was meant to show.\n";
}

StageCheck check_stage(const Course& course, const StageCases& stage, const Kafka& kafka) {
  StageCheck check{stage.stage->slug};
  try {
    const Recording recording(kafka, stage, {.keep_going = true});
    check.left_out = recording.left_out();
    check.differences = find_differences(recording.stage(), stored_fixtures(stored_folder(course, stage)),
                                         recording.folder(), recording_seed);
  } catch (const RigError& error) {
    const std::string message = error.what();
    const std::size_t line_end = message.find('\n');
    check.left_out[""] = {message.substr(0, line_end),
                          line_end == std::string::npos ? "" : message.substr(line_end + 1)};
  }
  return check;
}

}  // namespace

void record_stages(const Course& course, const std::vector<StageCases>& stages, const Kafka& kafka) {
  for (const StageCases& stage : stages) {
    const bool is_new = record_if_new(course, stage, kafka);
    const bool has_changed = !derive_stored(course, stage, false).empty() || is_new;
    print_now(stage_line(has_changed ? "wrote" : "unchanged", stage, kafka.version()));
    if (has_changed && course.files().is_addition()) print_now(kafkas_answers(course, stage));
  }
}

bool derive_stages(const Course& course, const std::vector<StageCases>& stages, bool only_check) {
  bool is_all_same = true;
  for (const StageCases& stage : stages) {
    const std::vector<std::string> changed = derive_stored(course, stage, only_check);
    const char* verdict = changed.empty() ? (only_check ? "same" : "unchanged") : (only_check ? "DIFFERENT" : "wrote");
    print_now(stage_line(verdict, stage));
    if (!only_check || changed.empty()) continue;
    is_all_same = false;
    for (const std::string& path : changed) print_now(fmt::format("  {} would change\n", printable(path)));
    const fs::path folder = stored_folder(course, stage);
    print_now(CheckReport("").add(
        {stage.stage->slug, find_differences(stage, stored_fixtures(folder), folder, recording_seed)}));
  }
  return is_all_same;
}

bool check_stages(const Course& course, const std::vector<StageCases>& stages, const Kafka& kafka,
                  const fs::path& table) {
  CheckReport report(kafka.version());
  // The run is long, so a table that cannot be written fails it at once, and Ctrl-C leaves the rows so far.
  const auto write_table = [&] {
    if (!table.empty()) write_file(table, report.markdown());
  };
  write_table();
  for (const StageCases& stage : stages) {
    const StageCheck check = check_stage(course, stage, kafka);
    print_now(stage_line(check.is_same() ? "same" : "DIFFERENT", stage) + report.add(check));
    write_table();
  }
  print_now(report.summary() + "\n");
  return report.is_all_same();
}

}  // namespace tester
