// What a broker that has some stages can be asked.
#pragma once

#include <map>
#include <set>

#include "tester/course/course.hpp"

namespace tester::walk {

class Syllabus {
 public:
  // Of these stages, and of all that they require. The course must outlive it.
  Syllabus(const Course& course, const std::vector<const Stage*>& selected);

  // Throws RigError for a slug that the course lacks.
  bool teaches(const std::string& slug) const { return taught_.contains(&course_.stage(slug)); }
  bool teaches_all_before(const Stage& stage) const;

  // Those in which the stages' own cases send it.
  std::vector<int> versions_of(const std::string& api) const;

  // What walks are played as: a stage at the place of the last one taught, so that they get its rules.
  const Stage& stage_of_walks() const { return stage_of_walks_; }

 private:
  const Course& course_;
  std::set<const Stage*> taught_;
  std::map<std::string, std::set<int>> versions_;
  Stage stage_of_walks_{.slug = "walks", .name = "Walks beside the reference broker"};
};

}  // namespace tester::walk
