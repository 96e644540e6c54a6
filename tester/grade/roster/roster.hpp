// The students of a class, from a CSV as a learning platform or a spreadsheet exports it.
#pragma once

#include "tester/files.hpp"
#include "tester/grade/roster/roster_table.hpp"

namespace tester {

// Those whose import has rules of its own. Moodle's gradebook, Gradescope and GitHub Classroom are `other`.
enum class Platform { other, canvas, moodle_worksheet, blackboard, brightspace };

struct Student {
  CsvRow row;
  std::string name;  // an id, where the roster has no name
  std::vector<std::string> ids;
  std::string github_login;         // also among the ids
  std::string submission;           // by the teacher's word
  std::string platform_submission;  // by the platform's, which counts only if one of that name came

  // "Ada Lovelace (s001)", which tells namesakes apart.
  std::string label() const;
};

// What the teacher gave.
struct RosterSource {
  std::string file;
  std::string text;
  std::string grade_heading;  // empty for the usual one
};

struct Roster {
  RosterSource source;
  RosterTable table;
  Platform platform = Platform::other;
  std::optional<std::size_t> grade_column;  // none if the gradebook gets a new one
  std::vector<Student> students;

  // "The roster has 31 students, known by Name and Email."
  std::string summary() const;
};

// The heading of the gradebook's points, unless the teacher names another.
constexpr const char* usual_grade_heading = "brokerlab";

// Both throw RigError, naming the line.
Roster parse_roster(RosterSource source);
Roster read_roster(const fs::path& file, const std::string& grade_heading);

}  // namespace tester
