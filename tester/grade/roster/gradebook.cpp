#include "tester/grade/roster/gradebook.hpp"

#include <fmt/format.h>

#include <cmath>

#include "tester/text.hpp"

namespace tester {
namespace {

// In the order that the import wants. Other assignments are left out, or importing would undo later changes to them.
// Empty for a sheet of the teacher's own, which keeps all.
std::vector<std::string_view> imported_headings(Platform platform) {
  switch (platform) {
    case Platform::canvas:
      return {"Student",      "LastName",       "FirstName",    "ID",     "SIS User ID",
              "SIS Login ID", "Integration ID", "Root Account", "Section"};
    case Platform::moodle_worksheet:
      return {"Identifier", "Full name", "ID number", "Email address", "Maximum Grade", "Last modified (grade)"};
    case Platform::blackboard: return {"Last Name", "First Name", "Username", "Student ID"};
    case Platform::brightspace: return {"OrgDefinedId", "Username", "Last Name", "First Name"};
    case Platform::other: break;
  }
  return {};
}

std::vector<std::size_t> kept_columns(const Roster& roster) {
  std::vector<std::size_t> columns;
  for (const std::string_view heading : imported_headings(roster.platform)) {
    if (const auto column = roster.table.column(heading)) columns.push_back(*column);
  }
  for (std::size_t column = 0; roster.platform == Platform::other && column < roster.table.headings.size(); ++column)
    columns.push_back(column);
  if (roster.grade_column) std::erase(columns, *roster.grade_column);
  return columns;
}

class GradebookWriter {
 public:
  explicit GradebookWriter(const Roster& roster) : roster_(roster), columns_(kept_columns(roster)) {
    // Where Excel writes semicolons it reads only those, and takes 3.5 for the third of May.
    const bool may_differ = roster.platform == Platform::other || roster.platform == Platform::canvas;
    if (may_differ && roster.table.separator == ';') separator_ = ';';
  }

  std::string headings() const {
    const std::string addition = is_brightspace() ? " Points Grade" : "";
    const std::vector<std::string>& all = roster_.table.headings;
    return line(all, roster_.grade_column ? all[*roster_.grade_column] : usual_grade_heading + addition,
                "End-of-Line Indicator");
  }

  std::string points_possible(double possible) const {
    std::vector<std::string> cells(roster_.table.headings.size());
    cells[columns_.front()] = "    Points Possible";
    return line(cells, number(possible));
  }

  // Where nothing came, what the teacher has entered stays, such as an excuse.
  std::string student(const std::vector<std::string>& cells, const StudentGrade& grade) const {
    return line(cells, grade.is_missing && roster_.grade_column ? cells[*roster_.grade_column] : number(grade.points));
  }

 private:
  bool is_brightspace() const { return roster_.platform == Platform::brightspace; }

  std::string number(std::optional<double> points) const {
    return replaced(points_text(points), ".", separator_ == ';' ? "," : ".");
  }

  std::string line(const std::vector<std::string>& cells, const std::string& grade, const char* end = "#") const {
    std::vector<std::string> kept;
    for (const std::size_t column : columns_) kept.push_back(cells[column]);
    kept.push_back(grade);
    if (is_brightspace()) kept.emplace_back(end);
    return csv_line(kept, separator_);
  }

  const Roster& roster_;
  std::vector<std::size_t> columns_;
  char separator_ = ',';
};

}  // namespace

std::string gradebook_csv(const ClassTable& table) {
  const Roster& roster = *table.roster;
  const GradebookWriter writer(roster);
  std::string text = std::string(byte_order_mark) + writer.headings();
  if (roster.platform == Platform::canvas) text += writer.points_possible(table.possible);
  for (std::size_t position = 0; position < roster.students.size(); ++position)
    text += writer.student(roster.students[position].row.cells, table.student_grades[position]);
  return text;
}

std::string other_maximum_warning(const ClassTable& table) {
  const Roster& roster = *table.roster;
  std::string maximum;
  if (roster.platform == Platform::moodle_worksheet) {
    maximum = roster.students.front().row.cells[*roster.table.column("Maximum Grade")];
  } else if (roster.grade_column) {
    const std::string& heading = roster.table.headings[*roster.grade_column];
    for (const std::string_view mark : {"Total Pts:", "MaxPoints:"}) {
      if (const std::size_t at = heading.find(mark); at != std::string::npos)
        maximum = heading.substr(at + mark.size());
    }
  }
  const double theirs = std::strtod(replaced(maximum, ",", ".").c_str(), nullptr);
  if (theirs <= 0 || std::abs(theirs - table.possible) < 0.01) return "";
  return fmt::format("the roster's assignment is out of {} points, and the grades are out of {}. They are not scaled.",
                     points_text(theirs), points_text(table.possible));
}

}  // namespace tester
