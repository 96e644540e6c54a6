#include "tester/grade/student_reports.hpp"

#include <fmt/format.h>

#include "tester/grade/own_files.hpp"
#include "tester/grade/student_page.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// In the course's order. A stage of another course, which was graded before, comes last.
std::vector<const StageReport*> in_order(const StageReports& reports, const Course& course) {
  std::vector<const StageReport*> ordered;
  for (const auto& [slug, report] : reports) ordered.push_back(&report);
  std::ranges::stable_sort(ordered, {}, [&](const StageReport* report) {
    return std::ranges::find(course.stages(), plain_text(report->entry["slug"]), &Stage::slug);
  });
  return ordered;
}

// Empty if a stage passed. With it, a teacher need not open each report to tell a typing error from an empty folder.
std::string why_nothing_passed(const StageReports& reports, const Points& points) {
  const auto has_passed = [&](const StagePoints& stage) {
    return reports.contains(stage.slug) && reports.at(stage.slug).entry["status"] == "passed";
  };
  const std::string& first = points.front().slug;
  if (std::ranges::any_of(points, has_passed) || !reports.contains(first)) return "";
  for (const Json& each : reports.at(first).entry["cases"]) {
    if (each["status"] != "passed") return first + ": " + plain_text(each["message"]);
  }
  return "";
}

std::string failures_in(const Json& stage) {
  std::string text;
  for (const Json& each : stage["cases"]) {
    if (each["status"] == "passed") continue;
    text +=
        fmt::format("{} ({}): {}\n", plain_text(each["name"]), plain_text(each["status"]), plain_text(each["message"]));
    if (each.contains("diagnosis")) text += plain_text(each["diagnosis"]) + "\n";
  }
  return printable(text);
}

Json gradescope_results(const Json& grade, const StudentReports& reports) {
  Json tests = Json::array();
  for (const auto& item : grade["stages"].items()) {
    const auto report = reports.stages.find(item.key());
    tests.push_back({{"name", item.key()},
                     {"score", item.value()["points"]},
                     {"max_score", item.value()["possible"]},
                     {"status", item.value()["status"] == "passed" ? "passed" : "failed"},
                     {"output", report == reports.stages.end() ? "It was not run." : failures_in(report->second.entry)},
                     {"output_format", "text"}});
  }
  return {{"output", printable(fmt::format("Seed {}.\n{}", to_text(grade["seed"]), reports.output))},
          {"output_format", "text"},
          {"tests", std::move(tests)}};
}

}  // namespace

StudentReports StudentReports::stored_in(const fs::path& folder) {
  return {read_stage_reports(folder), read_plain_file(folder / "output.txt")};
}

void StudentReports::forget(const Points& rerun, const std::string& opening, const Course& course) {
  std::size_t forgotten = 0;
  for (const StagePoints& stage : rerun) forgotten += stages.erase(stage.slug);
  if (forgotten == 0) return;
  output = opening;
  if (!stages.empty()) output += output.empty() ? "Graded before:\n" : "\nGraded before:\n";
  for (const StageReport* kept : in_order(stages, course)) output += kept->text();
}

Json write_graded_folder(const fs::path& folder, const Grade& grade, const StudentReports& reports,
                         const Points& points, const Course& course) {
  Json stored = grade.scored(points, why_nothing_passed(reports.stages, points));
  for (const auto& [slug, report] : reports.stages) {
    if (stored["stages"].contains(slug) && report.anchor() != slug)
      stored["stages"][slug]["link"] = "report.html#" + report.anchor();
  }
  if (!fs::exists(folder / grade_file)) make_way_for_folder(folder);
  OwnFiles files(folder);
  files.remove(grade_file);
  files.write("output.txt", printable(reports.output));
  if (const auto stages = in_order(reports.stages, course); !stages.empty()) {
    files.write("report.json", readable_json(joined_json_report(stages, stored["seed"])));
    files.write("junit.xml", joined_junit_report(stages, grade.name));
    files.write("report.html", student_page(stored, stages, course));
  } else {
    for (const char* name : tester_reports) files.remove(name);
  }
  if (stored["points"].is_null()) {
    files.remove("results.json");
  } else {
    files.write("results.json", readable_json(gradescope_results(stored, reports)));
  }
  files.write(grade_file, readable_json(stored));
  return stored;
}

void apply_points(const fs::path& folder, const Points& points, const Course& course) {
  const Json stored = stored_grade(folder);
  if (stored.is_null()) return;  // the class's table names it
  const Grade grade = grade_from(stored, folder);
  if (!is_scored_alike(stored, grade.scored(points)))
    write_graded_folder(folder, grade, StudentReports::stored_in(folder), points, course);
}

void name_student(const fs::path& folder, const std::string& student, const Course& course) {
  Json stored = stored_grade(folder);
  if (stored.is_null() || stored.value("student", "") == student) return;
  stored["student"] = student;
  OwnFiles files(folder);
  const StageReports reports = read_stage_reports(folder);
  if (!reports.empty()) files.write("report.html", student_page(stored, in_order(reports, course), course));
  files.write(grade_file, readable_json(stored));
}

}  // namespace tester
