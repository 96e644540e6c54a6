#include "tester/grade/class_report.hpp"

#include <fmt/format.h>

#include "tester/grade/class_page.hpp"
#include "tester/grade/own_files.hpp"
#include "tester/grade/roster/gradebook.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

std::string grades_csv(const ClassTable& table) {
  std::vector<std::string> headings{"submission", "points", "possible", "seed", "note"};
  for (const StageColumn& column : table.columns) headings.push_back(column.slug);
  std::string text = csv_line(headings);
  for (const ClassRow& row : table.rows) {
    std::vector<std::string> cells{row.name, points_text(row.points), points_text(table.possible), row.seed, row.note};
    for (const StageCell& stage : row.stages) cells.push_back(points_text(stage.points));
    cells.resize(headings.size());
    text += csv_line(cells);
  }
  return text;
}

ClassSummary class_summary(const ClassTable& table) {
  ClassSummary summary{.has_gradebook = table.roster.has_value()};
  for (const ClassRow& row : table.rows) {
    summary.submissions += row.folder.empty() ? 0 : 1;
    if (row.needs_teacher) summary.attention.push_back({on_one_line(row.name), on_one_line(row.note)});
    if (row.is_missing()) summary.missing.push_back(on_one_line(row.name));
  }
  return summary;
}

}  // namespace

ClassSummary write_class_reports(const fs::path& output, const CourseFiles& course) {
  const ClassTable table = read_class_table(output);
  OwnFiles files(output);
  files.write("index.html", class_page(table, course));
  if (table.roster) {
    files.write("gradebook.csv", gradebook_csv(table));
    if (const std::string warning = other_maximum_warning(table); !warning.empty())
      fmt::print(stderr, "warning: {}\n", warning);
  }
  files.write("grades.csv", grades_csv(table));
  return class_summary(table);
}

void withdraw_class_reports(const fs::path& output, const CourseFiles& course) {
  OwnFiles files(output);
  // An output may have come without its record. Reports that say just what the grades say hold nothing to lose.
  try {
    const ClassTable table = read_class_table(output);
    files.recognise("index.html", class_page(table, course));
    files.recognise("grades.csv", grades_csv(table));
    if (table.roster) files.recognise("gradebook.csv", gradebook_csv(table));
  } catch (const std::exception&) {
    // A damaged grade is made again by this run, or named at its end.
  }
  files.remove("index.html");
  files.remove("grades.csv");
  files.remove("gradebook.csv");
}

}  // namespace tester
