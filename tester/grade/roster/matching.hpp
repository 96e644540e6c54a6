// Decides whose grade each submission is. Where that is in doubt it is nobody's, and a note says why.
#pragma once

#include "tester/grade/roster/name_fit.hpp"

namespace tester {

struct SubmissionMatch {
  std::string owner;  // the student's name, or a team's names; empty unless it is known who handed it in
  std::string note;
  bool is_in_doubt = false;
  bool is_set_aside = false;  // the roster names another for its student
};

struct StudentMatch {
  std::string graded_by;        // the submission whose points are this student's; empty if there is none
  bool has_submission = false;  // some submission has this owner
  std::string doubt;            // why there is none, unless simply nothing came
};

struct Matching {
  std::map<std::string, SubmissionMatch> submissions;  // by their printable names
  std::vector<StudentMatch> students;                  // in the roster's order
};

// `submissions` are the names in the whole class, of every shard.
Matching match_submissions(const Roster& roster, const std::vector<std::string>& submissions);

}  // namespace tester
