#include "tester/grade/class_table.hpp"

#include <fmt/format.h>

#include "tester/grade/grade.hpp"
#include "tester/grade/output.hpp"
#include "tester/grade/roster/matching.hpp"
#include "tester/grade/roster/stored_roster.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

std::optional<double> optional_points(const Json& points) {
  return points.is_null() ? std::nullopt : std::optional(points.get<double>());
}

StageCell stage_cell(const std::string& slug, const Json& stage, const std::string& report) {
  StageCell cell{.status = stage.at("status"), .points = optional_points(stage.at("points"))};
  if (cell.status == "failed") cell.link = stage.value("link", report == "report.html" ? report + "#" + slug : report);
  return cell;
}

void add_graded_row(ClassTable& table, const fs::path& folder, const Json& grade) {
  ClassRow row{.name = grade.at("name"),
               .folder = folder.filename(),
               .points = optional_points(grade.at("points")),
               .seed = to_text(grade.at("seed")),
               .note = grade.at("note")};
  row.needs_teacher = !row.points;
  for (const char* file : {"output.txt", "report.html"}) {
    if (fs::exists(folder / file)) row.report = file;
  }
  if (const Json source = grade.value("source", Json()); source.is_object()) {
    row.commit = plain_text(source.value("commit", Json("")));
    row.fetched = plain_text(source.value("fetched", Json("")));
  }
  std::vector<StageColumn> columns;
  for (const auto& stage : grade.at("stages").items()) {
    columns.push_back({stage.key(), stage.value().at("possible")});
    row.stages.push_back(stage_cell(stage.key(), stage.value(), row.report));
  }
  if (!table.rows.empty() && columns != table.columns)
    throw RigError(
        fmt::format("{} was graded for other stages or points than {}. Remove the one that is left from an earlier "
                    "merge, or give --points",
                    folder.string(), table.rows[0].name));
  table.columns = std::move(columns);
  table.possible = grade.at("possible");
  table.rows.push_back(std::move(row));
}

void add_graded_folder(ClassTable& table, const fs::path& folder) {
  const Json grade = parse_json(read_file(folder / grade_file));
  std::string fault = "its format is not 1";
  try {
    if (grade.at("format") == 1) return add_graded_row(table, folder, grade);
  } catch (const Json::exception& error) {
    fault = error.what();
  }
  throw RigError(fmt::format("{} is not a grade that this brokerlab wrote: {}", (folder / grade_file).string(), fault));
}

void note_match(ClassRow& row, const SubmissionMatch& match) {
  row.student = match.owner;
  row.is_set_aside = match.is_set_aside;
  row.needs_teacher = (row.needs_teacher || match.is_in_doubt) && !match.is_set_aside;
  if (!match.note.empty()) row.note = row.note.empty() ? match.note : match.note + " " + row.note;
}

void add_students(ClassTable& table, Roster roster, const Matching& matching) {
  std::map<std::string, std::optional<double>> points;
  for (const ClassRow& row : table.rows) points[printable(row.name)] = row.points;
  for (std::size_t position = 0; position < roster.students.size(); ++position) {
    const StudentMatch& match = matching.students[position];
    const bool is_missing = !match.has_submission && match.doubt.empty();
    table.student_grades.push_back({match.graded_by.empty() ? std::nullopt : points.at(match.graded_by), is_missing});
    if (match.has_submission) continue;
    table.rows.push_back({.name = roster.students[position].label(),
                          .note = is_missing ? "Nothing came from this student." : match.doubt,
                          .needs_teacher = !is_missing});
  }
  table.roster = std::move(roster);
}

}  // namespace

ClassTable read_class_table(const fs::path& output) {
  ClassTable table;
  for (const fs::path& folder : graded_folders(output)) add_graded_folder(table, folder);
  std::optional<Roster> roster = stored_roster(output);
  if (!roster) return table;
  std::vector<std::string> names = names_in_all_shards(output);
  const bool is_shard = !names.empty();
  for (const ClassRow& row : table.rows) names.push_back(row.name);
  const Matching matching = match_submissions(*roster, names);
  for (ClassRow& row : table.rows) note_match(row, matching.submissions.at(printable(row.name)));
  if (!is_shard) add_students(table, std::move(*roster), matching);
  return table;
}

std::string points_text(std::optional<double> points) { return points ? fmt::format("{:.10g}", *points) : ""; }

}  // namespace tester
