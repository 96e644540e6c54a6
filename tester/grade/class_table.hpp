// The class by stage: the stored grades, joined with the roster. Every table and the page are drawn from this.
#pragma once

#include "tester/grade/roster/roster.hpp"

namespace tester {

struct StageColumn {
  std::string slug;
  double possible = 0;

  bool operator==(const StageColumn&) const = default;
};

struct StageCell {
  std::string status;
  std::optional<double> points;
  std::string link;  // to the failure, from the submission's folder; empty if there is none to see
};

// A submission, or a student who has none.
struct ClassRow {
  std::string name;     // the submission's, or else the student's with an id
  std::string student;  // who handed it in, if that is known
  std::string folder;   // in submissions/; empty for a student
  std::string report;   // the file in it that tells the most
  std::optional<double> points;
  std::string seed, note, commit, fetched;
  std::vector<StageCell> stages;  // empty for a student
  bool needs_teacher = false;
  bool is_set_aside = false;

  bool is_missing() const { return folder.empty() && !needs_teacher; }
};

struct StudentGrade {
  std::optional<double> points;
  bool is_missing = false;
};

struct ClassTable {
  std::vector<StageColumn> columns;
  double possible = 0;
  std::vector<ClassRow> rows;

  // Neither is there for a shard, which has only a part of the class.
  std::optional<Roster> roster;
  std::vector<StudentGrade> student_grades;  // in the roster's order
};

// Throws RigError if a grade is damaged, or if not all were graded for the same stages and points.
ClassTable read_class_table(const fs::path& output);

// Empty for none.
std::string points_text(std::optional<double> points);

}  // namespace tester
