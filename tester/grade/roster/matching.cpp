#include "tester/grade/roster/matching.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "tester/grade/intake/archive.hpp"
#include "tester/grade/roster/spelling.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr const char* how_to_settle = "Name the one that counts in the roster's \"submission\" column.";

std::string without_leading_zeros(std::string id) { return id.erase(0, id.find_first_not_of('0')); }

class Matcher {
 public:
  Matcher(const Roster& roster, std::set<std::string> names)
      : roster_(roster), names_(std::move(names)), own_(roster.students.size()), shared_(roster.students.size()) {
    matching_.students.resize(roster.students.size());
    for (const std::string& name : names_) by_folded_name_.emplace(folded(name), name);
  }

  Matching run() && {
    for (std::size_t student = 0; student < roster_.students.size(); ++student) follow_roster(student);
    const NameFit fit(roster_, names_);
    for (const std::string& name : names_) {
      const StudentSet students = fit.students_of(name);
      if (!matching_.submissions.contains(name)) {
        place(name, students);
      } else if (students.size() == 1) {
        given_away_[*students.begin()] = name;
      }
    }
    for (std::size_t student = 0; student < roster_.students.size(); ++student) settle(student);
    return std::move(matching_);
  }

 private:
  // As a teacher may write it: also as a path, or with the archive's extension. Empty unless that is just one.
  std::string submission_called(const std::string& written) const {
    const std::string name = printable((fs::path(written) / "").parent_path().filename().string());
    for (const std::string& stem : {name, archive_stem(name).value_or(name)}) {
      if (names_.contains(stem)) return stem;
      if (by_folded_name_.count(folded(stem)) == 1) return by_folded_name_.find(folded(stem))->second;
    }
    return "";
  }

  // Students whose rows name one submission are a team.
  void follow_roster(std::size_t position) {
    const Student& student = roster_.students[position];
    const std::string& written = student.submission.empty() ? student.platform_submission : student.submission;
    if (written.empty()) return;
    if (const std::string name = submission_called(written); !name.empty()) {
      matching_.students[position] = {.graded_by = name, .has_submission = true};
      std::string& owner = matching_.submissions[name].owner;
      owner += (owner.empty() ? "" : " & ") + student.name;
    } else if (!student.submission.empty()) {
      matching_.students[position].doubt = fmt::format(
          "The roster names the submission {}, and none is called so. Correct or empty that cell.", student.submission);
    } else {
      return;
    }
    decided_.insert(position);
  }

  std::string labels_of(const StudentSet& students) const {
    std::vector<std::string> labels;
    for (const std::size_t student : students) labels.push_back(roster_.students[student].label());
    return fmt::to_string(fmt::join(labels, " or "));
  }

  std::string why_nobody_fits(const std::string& name) const {
    const std::string number = is_all_digits(name) ? without_leading_zeros(name) : "";
    for (const Student& student : roster_.students) {
      for (const std::string& id : student.ids) {
        if (!number.empty() && without_leading_zeros(id) == number)
          return fmt::format(" The roster has {}: a spreadsheet may have dropped the leading zeros.", id);
      }
    }
    return "";
  }

  void place(const std::string& name, const StudentSet& students) {
    SubmissionMatch& match = matching_.submissions[name];
    if (students.size() == 1) match.owner = roster_.students[*students.begin()].name;
    if (students.empty()) {
      match.is_in_doubt = true;
      match.note =
          fmt::format("It fits no student.{} Name it in its student's row of the roster, under \"submission\".",
                      why_nobody_fits(name));
    } else if (std::ranges::includes(decided_, students)) {
      match.is_set_aside = true;
      match.note = fmt::format("It does not count: the roster names another submission for {}.", labels_of(students));
    } else if (students.size() == 1) {
      own_[*students.begin()].push_back(name);
    } else {
      match.is_in_doubt = true;
      match.note = fmt::format("It could be from {}. Name it in its student's row of the roster, under \"submission\".",
                               labels_of(students));
      for (const std::size_t student : students) shared_[student].push_back(name);
    }
  }

  void settle(std::size_t position) {
    if (decided_.contains(position)) return;
    StudentMatch& student = matching_.students[position];
    const std::vector<std::string>& own = own_[position];
    const std::vector<std::string>& shared = shared_[position];
    const std::string label = roster_.students[position].label();
    student.has_submission = !own.empty();
    if (own.size() > 1) {
      student.doubt =
          fmt::format("{} has {} submissions: {}. {}", label, own.size(), fmt::join(own, "; "), how_to_settle);
    } else if (!shared.empty()) {
      student.doubt = fmt::format("{} may have handed in {}, which fits another student too. {}", label,
                                  fmt::join(shared, " or "), how_to_settle);
    } else if (own.size() == 1) {
      student.graded_by = own.front();
    } else if (given_away_.contains(position)) {
      student.doubt =
          fmt::format("{} fits {}, but the roster gives it to another. For a team, name it in every member's row.",
                      given_away_.at(position), label);
    }
    for (const std::string& name : own) {
      matching_.submissions[name].note = student.doubt;
      matching_.submissions[name].is_in_doubt = !student.doubt.empty();
    }
  }

  const Roster& roster_;
  std::set<std::string> names_;
  std::multimap<std::string, std::string> by_folded_name_;
  StudentSet decided_;                             // by the roster's word
  std::vector<std::vector<std::string>> own_;      // for each student, the submissions that fit nobody else
  std::vector<std::vector<std::string>> shared_;   // and those that fit others too
  std::map<std::size_t, std::string> given_away_;  // one that fits the student alone, and that the roster names
  Matching matching_;
};

}  // namespace

Matching match_submissions(const Roster& roster, const std::vector<std::string>& submissions) {
  std::set<std::string> names;
  for (const std::string& name : submissions) names.insert(printable(name));
  return Matcher(roster, std::move(names)).run();
}

}  // namespace tester
