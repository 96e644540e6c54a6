// Which students a submission's name could stand for, by the ways in which people and platforms name things.
#pragma once

#include <map>
#include <set>

#include "tester/grade/roster/roster.hpp"

namespace tester {

// Positions in the roster's students.
using StudentSet = std::set<std::size_t>;

class NameFit {
 public:
  // All the names are needed, since only together do they show where an assignment's name ends and a login starts.
  // The roster must outlive this.
  NameFit(const Roster& roster, const std::set<std::string>& submissions);

  StudentSet students_of(const std::string& submission) const;

 private:
  struct Spelling {
    std::string letters;
    std::size_t student;
  };

  // "kafka-lab-ada" is "kafka-lab-" and "ada", or "kafka-" and "lab-ada".
  struct Reading {
    std::string assignment;
    std::string rest;
    StudentSet students;
  };

  void index(const Student& student, std::size_t position);
  StudentSet with_id(std::string_view id) const;
  StudentSet with_name(std::string_view name) const;
  StudentSet with_id_or_name(std::string_view text) const;
  StudentSet by_canvas_name(const std::string& submission) const;
  std::vector<Reading> readings_of(const std::string& submission) const;
  StudentSet after_assignment(const std::string& submission) const;

  const Roster& roster_;
  std::map<std::string, StudentSet> ids_;
  std::multimap<std::string, Spelling> spellings_;      // by their letters without accents
  std::map<std::string, std::size_t> assignment_uses_;  // how many submissions are that and a student
};

}  // namespace tester
