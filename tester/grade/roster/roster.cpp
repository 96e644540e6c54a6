#include "tester/grade/roster/roster.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "tester/errors.hpp"
#include "tester/grade/roster/spelling.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::uintmax_t max_roster_mb = 32;

// Canvas puts it among the students.
bool is_points_possible_row(const CsvRow& row) { return std::ranges::count(row.cells, "Points Possible") > 0; }

Platform platform_of(const RosterTable& table) {
  const auto has = [&](std::string_view heading) { return table.column(heading).has_value(); };
  if (has("ID") && has("Section") && (has("SIS Login ID") || std::ranges::any_of(table.rows, is_points_possible_row)))
    return Platform::canvas;
  if (has("Identifier") && has("Grade") && has("Maximum Grade")) return Platform::moodle_worksheet;
  if (has("OrgDefinedId") || has("End-of-Line Indicator")) return Platform::brightspace;
  return has("Username") && (has("Last Access") || has("Availability")) ? Platform::blackboard : Platform::other;
}

// Without what keeps a spreadsheet from taking it for a number: Brightspace's #0042, or ="0042", or '0042.
std::string bare_id(std::string cell) {
  if (cell.size() > 2 && cell.starts_with("=\"") && cell.ends_with('"')) cell = cell.substr(2, cell.size() - 3);
  if (cell.starts_with('#') || cell.starts_with('\'')) cell.erase(0, 1);
  return cell == "-" || folded(cell) == "n/a" ? "" : cell;
}

// Such as 1.23457E+11.
bool is_rounded_number(const std::string& id) {
  const std::size_t exponent = folded(id).find("e+");
  return exponent != std::string::npos && exponent > 0 && id.find_first_not_of("0123456789.,") == exponent &&
         is_all_digits(id.substr(exponent + 2));
}

// Chinese, Japanese and Korean names are written with the family name first, and no space.
bool is_east_asian(const std::string& name) { return name >= "\u3040"; }

// Beside a column of first names, "Name" heads the last names, and the other way round.
std::string whole_name(const std::string& name, std::string first, std::string last) {
  if (first.empty() || last.empty()) {
    if (name.empty()) return first + last;
    if (name.find(first + last) != std::string::npos && name.find(' ') != std::string::npos) return name;
    if (first.empty() && last.empty()) return name;
    (first.empty() ? first : last) = name;
  }
  return is_east_asian(first) && is_east_asian(last) ? last + " " + first : first + " " + last;
}

Student student_in(const CsvRow& row, const RosterTable& table) {
  Student student{.row = row};
  std::map<ColumnRole, std::string> first_of;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const ColumnRole role = table.roles[column];
    const bool is_id = role == ColumnRole::id || role == ColumnRole::github_login;
    const std::string value = is_id ? bare_id(row.cells[column]) : row.cells[column];
    if (value.empty()) continue;
    first_of.emplace(role, value);
    if (is_id) student.ids.push_back(value);
  }
  student.name =
      whole_name(first_of[ColumnRole::full_name], first_of[ColumnRole::first_name], first_of[ColumnRole::last_name]);
  student.github_login = first_of[ColumnRole::github_login];
  student.submission = first_of[ColumnRole::submission];
  student.platform_submission = first_of.contains(ColumnRole::submission_number)
                                    ? "submission_" + first_of[ColumnRole::submission_number]
                                    : first_of[ColumnRole::repository];
  if (student.name.empty()) student.name = student.ids.empty() ? student.submission : student.ids.front();
  return student;
}

// Adds students, and sees that no id is in one column twice.
class Enrolment {
 public:
  explicit Enrolment(Roster& roster) : roster_(roster) {}

  void add(Student student) {
    for (std::size_t column = 0; column < student.row.cells.size(); ++column) {
      const ColumnRole role = roster_.table.roles[column];
      const std::string id = bare_id(student.row.cells[column]);
      if ((role != ColumnRole::id && role != ColumnRole::github_login) || id.empty()) continue;
      if (is_rounded_number(id))
        refuse(student, fmt::format("a spreadsheet has rounded this id to {}. Export the roster again.", id));
      const auto [holder, is_new] = holders_.emplace(std::pair(column, folded(id)), roster_.students.size());
      if (is_new) continue;
      const Student& other = roster_.students.at(holder->second);
      // A student in two sections may be listed twice.
      if (other.name == student.name && other.ids == student.ids && other.submission == student.submission) return;
      refuse(student, fmt::format("the {} {} is on line {} too. Give each student one row.",
                                  roster_.table.headings[column], id, other.row.line));
    }
    roster_.students.push_back(std::move(student));
  }

 private:
  [[noreturn]] void refuse(const Student& student, const std::string& reason) const {
    throw RigError(fmt::format("{}:{}: {}", roster_.source.file, student.row.line, printable(reason)));
  }

  Roster& roster_;
  std::map<std::pair<std::size_t, std::string>, std::size_t> holders_;  // by column and id
};

// Platforms add to an assignment's name: "Lab (123)", "Lab [Total Pts: 10 Score] |123", "Lab Points Grade <…>".
std::vector<std::size_t> columns_of_assignment(const RosterTable& table, const std::string& assignment) {
  std::vector<std::size_t> columns;
  const std::string name = folded(assignment);
  for (std::size_t column = 0; column < table.headings.size(); ++column) {
    const std::string heading = folded(table.headings[column]);
    if (table.roles[column] != ColumnRole::none) continue;
    if (heading == name) return {column};
    const auto follows = [&](const char* addition) { return heading.starts_with(name + addition); };
    if (follows(" (") || follows(" [") || follows(" points grade")) columns.push_back(column);
  }
  return columns;
}

// No column is taken unasked, since importing it would overwrite another assignment's grades.
std::optional<std::size_t> grade_column_of(const Roster& roster) {
  const auto& [file, text, asked] = roster.source;
  if (roster.platform == Platform::moodle_worksheet) {
    if (asked.empty() || folded(asked) == "grade") return roster.table.column("Grade");
    throw RigError(fmt::format("{} is Moodle's worksheet, which takes points only under Grade", file));
  }
  const std::vector<std::size_t> columns =
      columns_of_assignment(roster.table, asked.empty() ? usual_grade_heading : asked);
  if (columns.size() == 1) return columns.front();
  if (asked.empty()) return std::nullopt;
  std::vector<std::string> headings;
  for (std::size_t column = 0; column < roster.table.headings.size(); ++column) {
    if (roster.table.roles[column] == ColumnRole::none) headings.push_back(roster.table.headings[column]);
  }
  throw RigError(
      printable(fmt::format("{} has {} for the grades of \"{}\". Give --roster-column one of: {}", file,
                            columns.empty() ? "no column" : "several columns", asked,
                            headings.empty() ? "(it has none)" : fmt::to_string(fmt::join(headings, "; ")))));
}

}  // namespace

std::string Student::label() const {
  if (ids.empty()) return fmt::format("{} (line {})", name, row.line);
  const auto id = std::ranges::find_if(ids, [&](const std::string& each) { return each != name; });
  return id == ids.end() ? name : fmt::format("{} ({})", name, *id);
}

std::string Roster::summary() const {
  std::vector<std::string> used;
  for (std::size_t column = 0; column < table.headings.size(); ++column) {
    if (table.roles[column] != ColumnRole::none) used.push_back(table.headings[column]);
  }
  return on_one_line(
      fmt::format("The roster has {}, known by: {}.", counted(students.size(), "student"), fmt::join(used, ", ")));
}

Roster parse_roster(RosterSource source) {
  Roster roster{.source = std::move(source)};
  roster.table = roster_table(roster.source.text, roster.source.file);
  roster.platform = platform_of(roster.table);
  roster.grade_column = grade_column_of(roster);
  Enrolment enrolment(roster);
  for (const CsvRow& row : roster.table.rows) {
    Student student = student_in(row, roster.table);
    if (!student.name.empty() && !is_points_possible_row(row)) enrolment.add(std::move(student));
  }
  if (roster.students.empty()) throw RigError(fmt::format("{} has no student below its headings", roster.source.file));
  return roster;
}

Roster read_roster(const fs::path& file, const std::string& grade_heading) {
  if (file.empty()) throw RigError("--roster needs the name of a file, and was given an empty one");
  if (fs::is_regular_file(file) && fs::file_size(file) > max_roster_mb << 20U)
    throw RigError(fmt::format("{} has over {} MB, which is too much for a roster", file.string(), max_roster_mb));
  return parse_roster({printable(file.string()), read_file(file), printable(grade_heading)});
}

}  // namespace tester
