#include "tester/grade/submission.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/grade/language.hpp"
#include "tester/launch/program.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

std::string fingerprint_of(const Project& project, const Grading& grading) {
  const Limits& limits = grading.limits;
  // A stored grade that was reached without this help says nothing about such a project.
  const char* help = Program{.directory = project.directory}.is_adapted() ? " adapted" : "";
  return fmt::format("{}{} {} {} {} {} {} {}", project.checksum, help, limits.time.count(), limits.memory_mb,
                     limits.processes, limits.disk_mb, fmt::join(grading.test_arguments, " "),
                     checksum_text(grading.surroundings));
}

bool has_same_stages(const Json& stored, const Points& points) {
  const auto is_stored = [&](const StagePoints& stage) { return stored["stages"].contains(stage.slug); };
  return stored["stages"].size() == points.size() && std::ranges::all_of(points, is_stored);
}

void add_remark(std::string& remarks, const std::string& remark) {
  if (remarks.find(remark) == std::string::npos) remarks += (remarks.empty() ? "" : " ") + remark;
}

// Empty unless the project needs a starter's toolchain, and a submission does not find that here.
std::string lack_of_machine(const Grading& grading, const fs::path& project) {
  const Toolchain toolchain = toolchain_of(grading.course.files(), language_of(project, grading.course.files()));
  if (!relies_on_toolchain(project, toolchain)) return "";
  const TemporaryDirectory staging;
  const std::string lack =
      toolchain.lack([&](const std::string& command) { return as_a_submission(grading, staging, command); });
  if (lack.empty()) return "";
  return fmt::format("This machine cannot grade it: it needs {}, but {}{}. Install that{}, and grade again.",
                     toolchain.needs, grading.sandbox ? "in the sandbox " : "", lack,
                     grading.sandbox ? " or --expose its folder" : "");
}

}  // namespace

SubmissionRun::SubmissionRun(const Grading& grading, const Submission& submission, std::string student)
    : grading_(grading),
      folder_(grading.folder_of(submission.name)),
      grade_{.name = submission.name, .origin = submission.origin, .seed = grading.seed, .student = std::move(student)},
      wanted_(grading.points) {
  const Json stored = stored_grade(folder_);
  if (const std::string origin = printable(grade_.origin);
      !stored.is_null() && stored.value("directory", origin) != origin)
    namesake_ = stored["directory"];
  take_in(submission);
  if (project_.directory.empty()) {
    finish();
  } else if (!resume(stored)) {
    start_tester(std::ranges::none_of(wanted_, &StagePoints::has_public_cases));
  }
}

void SubmissionRun::take_in(const Submission& submission) {
  try {
    Project project =
        tester::take_in(submission, scratch_.path(), grading_.output, grading_.allowance(), grading_.course.files());
    grade_.fingerprint = fingerprint_of(project, grading_);
    grade_.source = project.source;
    grade_.remarks = project.doubt;
    reports_.output = project.story + (project.doubt.empty() ? "" : project.doubt + "\n");
    project_ = std::move(project);
  } catch (const TooLarge& error) {
    grade_.remarks =
        fmt::format("It could not be copied. {} A submission may take half of the disk limit.", error.what());
    reports_.output = grade_.remarks + "\n";
    conclude_stages();
  } catch (const std::runtime_error& error) {
    const bool is_explained = dynamic_cast<const Unclear*>(&error) != nullptr;
    grade_.obstacle = is_explained ? error.what() : fmt::format("It could not be read: {}", error.what());
    reports_.output = grade_.obstacle + "\n";
  }
}

// Takes over the verdicts on these very files. True if they leave nothing to run.
bool SubmissionRun::resume(const Json& stored) {
  // The first release, which stored no remarks, gave a 0 for a missing compiler too.
  if (stored.is_null() || (!stored.contains("remarks") && stored["points"] == 0)) return false;
  const Grade earlier = grade_from(stored, folder_);
  if (earlier.fingerprint != grade_.fingerprint || earlier.verdicts.empty()) return false;
  namesake_.clear();  // the same files have only moved
  grade_.verdicts = earlier.verdicts;
  // Stages that were cut off, as by the time limit, may be reached among other stages.
  const auto was_cut_off = [](const auto& each) { return each.second.status == "skipped"; };
  if (has_same_stages(stored, grading_.points) || std::erase_if(grade_.verdicts, was_cut_off) == 0)
    grade_.remarks = earlier.remarks;
  const auto commit_of = [](const Json& source) { return source.is_null() ? Json() : source["commit"]; };
  const bool is_same_commit = commit_of(earlier.source) == commit_of(grade_.source);
  if (is_same_commit) grade_.source = earlier.source;
  std::erase_if(wanted_, [&](const StagePoints& stage) { return grade_.verdict_on(stage) != nullptr; });
  if (wanted_.empty() && is_same_commit && is_scored_alike(stored, grade_.scored(grading_.points))) {
    // The machine may have gained a library since, which no fingerprint shows.
    summary_ = summary_of(stored) +
               (stored["points"] == 0 ? " (graded before; remove its grade.json to try again)" : " (graded before)");
    return true;
  }
  std::string opening = std::exchange(reports_, StudentReports::stored_in(folder_)).output;
  if (opening.find(grade_.remarks) == std::string::npos) opening += grade_.remarks + "\n";
  reports_.forget(wanted_, opening, grading_.course);
  if (!wanted_.empty()) return false;
  finish();
  summary_ += " (graded before)";
  return true;
}

// Hidden cases come last and meet a fresh copy, so nothing that a broker keeps of them can show up in another report.
void SubmissionRun::start_tester(bool on_hidden_cases) {
  is_on_hidden_cases_ = on_hidden_cases;
  std::vector<std::string> selection;
  for (const StagePoints& stage : wanted_) {
    if (on_hidden_cases ? stage.has_hidden_cases : stage.has_public_cases)
      selection.insert(selection.end(), {"--stage", stage.slug});
  }
  if (std::ranges::any_of(wanted_, &StagePoints::has_hidden_cases))
    selection.insert(selection.end(), {"--only", on_hidden_cases ? "hidden" : "public"});
  tester_.emplace(grading_, grade_.name, project_.directory, selection);
}

bool SubmissionRun::is_done() {
  if (!summary_.empty()) return true;
  if (!tester_->is_done()) return false;
  take_reports();
  if (!is_on_hidden_cases_ && std::ranges::any_of(wanted_, &StagePoints::has_hidden_cases) &&
      !tester_->reports().empty()) {
    start_tester(true);
    return false;
  }
  conclude_stages();
  if (const std::string why = why_no_grade(); !why.empty()) {
    grade_.obstacle = why;
    grade_.verdicts.clear();
    reports_.output = why + "\n\n" + reports_.output;
  }
  finish();
  return true;
}

void SubmissionRun::take_reports() {
  // A tester that gives up may name the case that it was at.
  const bool may_tell = is_on_hidden_cases_ && tester_->reports().empty();
  const std::string remark = may_tell ? "It kept the tester from finishing the hidden cases." : tester_->remark();
  add_remark(grade_.remarks, remark);
  if (!reports_.output.empty()) reports_.output += "\n";
  if (is_on_hidden_cases_) reports_.output += "Hidden cases:\n";
  reports_.output += (remark.empty() ? "" : remark + "\n\n") + (may_tell ? "" : tester_->output());
  for (const auto& [slug, report] : tester_->reports()) {
    if (const auto [stage, is_new] = reports_.stages.try_emplace(slug, report); !is_new)
      stage->second.add_hidden(report);
  }
  // A stage has not passed on its public cases alone.
  for (const StagePoints& stage : wanted_) {
    const auto found = reports_.stages.find(stage.slug);
    if (may_tell && stage.has_hidden_cases && found != reports_.stages.end() &&
        found->second.entry["status"] == "passed")
      found->second.entry["status"] = "skipped";
  }
}

// A stage that has no report has earned nothing.
void SubmissionRun::conclude_stages() {
  for (const StagePoints& stage : wanted_) {
    const auto report = reports_.stages.find(stage.slug);
    Verdict& verdict = grade_.verdicts[stage.slug] =
        report == reports_.stages.end() ? Verdict{} : Verdict::of(report->second.entry);
    verdict.own_files = stage.own_files;
    if (grade_.verdict_on(stage) == nullptr)
      grade_.obstacle =
          "The machine kept stalling, so a stage has no verdict. Grade again when it is less busy, or with fewer "
          "--jobs.";
  }
}

// A broker that has passed no case may never have had its chance.
std::string SubmissionRun::why_no_grade() const {
  const auto shows_life = [](const auto& each) {
    return each.second.status == "passed" || !each.second.passed_cases.empty();
  };
  if (std::ranges::any_of(grade_.verdicts, shows_life)) return "";
  if (std::string lack = lack_of_machine(grading_, project_.directory); !lack.empty()) return lack;
  return project_.doubt.empty() ? "" : "It then passed nothing, which may be for that reason.";
}

void SubmissionRun::finish() {
  summary_ = summary_of(write_graded_folder(folder_, grade_, reports_, grading_.points, grading_.course));
  if (!namesake_.empty()) summary_ += fmt::format(" (This replaces the grade of {}.)", namesake_);
}

bool is_as_it_was_graded(const Grading& grading, const Submission& submission) {
  const Json stored = stored_grade(grading.folder_of(submission.name));
  if (stored.is_null()) return false;
  try {
    const TemporaryDirectory scratch;
    const Project project =
        take_in(submission, scratch.path(), grading.output, grading.allowance(), grading.course.files());
    return stored["fingerprint"] == fingerprint_of(project, grading);
  } catch (const std::runtime_error&) {
    return false;
  }
}

void leave_ungraded(const Grading& grading, const Submission& submission, const std::string& why) {
  const Grade grade{.name = submission.name, .origin = submission.origin, .seed = grading.seed, .obstacle = why};
  write_graded_folder(grading.folder_of(submission.name), grade, {.output = why + "\n"}, grading.points,
                      grading.course);
}

}  // namespace tester
