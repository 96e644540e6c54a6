// A submission's grade.json. It holds verdicts, so that other points can be applied without running anything.
#pragma once

#include <map>
#include <set>

#include "tester/grade/points.hpp"
#include "tester/identity/draw.hpp"

namespace tester {

// In a submission's folder. It is written last, so a folder that has it is complete.
constexpr const char* grade_file = "grade.json";

// The folders in `output` that have a grade.
std::set<fs::path> graded_folders(const fs::path& output);

struct Verdict {
  std::string status = "skipped";         // as in the JSON report
  std::vector<std::string> passed_cases;  // of a stage that has not passed
  bool has_undecided_case = false;        // because the machine kept stalling
  std::string own_files;                  // as in StagePoints

  // From a stage of the JSON report.
  static Verdict of(const Json& stage);
};

struct Grade {
  std::string name;
  std::string origin;
  std::string fingerprint;  // of the files and the options that the verdicts hold for
  Seed seed = 0;
  std::string student;   // by the roster
  Json source;           // the commit, if it came by git
  std::string remarks;   // on a broken limit and the like
  std::string obstacle;  // why stages have no verdict
  std::map<std::string, Verdict> verdicts;

  // Null unless there is one that settles the stage's points.
  const Verdict* verdict_on(const StagePoints& stage) const;

  // The file's content under these points. `cause` ends the note.
  Json scored(const Points& points, const std::string& cause = "") const;
};

// The file's content. Null if it is missing or damaged.
Json stored_grade(const fs::path& folder);

Grade grade_from(const Json& stored, const fs::path& folder);

// Whether two files are for the same points and the same course, whatever the verdicts are.
bool is_scored_alike(const Json& one, const Json& other);

// "12 of 31 points" or "no grade", of the file or of one of its stages.
std::string points_out_of(const Json& scored);

// "ada: 12 of 31 points."
std::string summary_of(const Json& stored);

}  // namespace tester
