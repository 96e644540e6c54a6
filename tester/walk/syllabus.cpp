#include "tester/walk/syllabus.hpp"

#include "tester/course/cases.hpp"

namespace tester::walk {

Syllabus::Syllabus(const Course& course, const std::vector<const Stage*>& selected) : course_(course) {
  for (const Stage* stage : selected) {
    taught_.insert(stage);
    for (const Stage* earlier : course.prerequisites(*stage)) taught_.insert(earlier);
  }
  for (const Stage* stage : taught_) {
    stage_of_walks_.position = std::max(stage_of_walks_.position, stage->position);
    if (stage->hardening || stage->is_added) continue;  // these bring no version that a lesson teaches
    for (const Case& each : load_cases(course, *stage).cases) {
      for (const SendStep* send : each.sends()) {
        if (!each.is_added && !send->header.contains("RequestApiVersion"))
          versions_[std::string(protocol::name_of(send->api.key()))].insert(send->api.version);
      }
    }
  }
}

bool Syllabus::teaches_all_before(const Stage& stage) const {
  return std::ranges::all_of(course_.prerequisites(stage), [&](const Stage* each) { return taught_.contains(each); });
}

std::vector<int> Syllabus::versions_of(const std::string& api) const {
  const auto found = versions_.find(api);
  return found == versions_.end() ? std::vector<int>() : std::vector(found->second.begin(), found->second.end());
}

}  // namespace tester::walk
