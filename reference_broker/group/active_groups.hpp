// The groups of one kind that have a deadline ahead. Most groups are empty most of the time, so a periodic check
// looks at these alone.
#pragma once

#include <set>

#include "reference_broker/clock.hpp"
#include "reference_broker/group/group_registry.hpp"

namespace broker {

// How late a group's deadline may be noticed.
constexpr Millis group_check_period{100};

template <class Kind>
class ActiveGroups {
 public:
  explicit ActiveGroups(const GroupRegistry& registry) : registry_(registry) {}

  void note(const Kind& group) { ids_.insert(group.id()); }

  // Groups are kept by id, since any of them may have been deleted or replaced by now.
  template <class Visit>
  void visit(Visit visit) {
    for (auto id = ids_.begin(); id != ids_.end();) {
      Kind* group = registry_.find<Kind>(*id);
      if (group != nullptr) visit(*group);
      id = group != nullptr && group->has_deadlines() ? std::next(id) : ids_.erase(id);
    }
  }

 private:
  const GroupRegistry& registry_;
  std::set<std::string> ids_;
};

}  // namespace broker
