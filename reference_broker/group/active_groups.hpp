// The groups of one kind that have a deadline ahead. Most groups are empty most of the time, so a periodic check
// looks at these alone.
#pragma once

#include <spdlog/spdlog.h>

#include <stdexcept>
#include <utility>

#include "reference_broker/common/text.hpp"
#include "reference_broker/group/group_registry.hpp"

namespace broker {

// How late a group's deadline may be noticed.
constexpr Millis group_check_period{100};

template <class Kind>
class ActiveGroups {
 public:
  explicit ActiveGroups(const GroupRegistry& registry) : registry_(registry) {}

  void note(const Kind& group) { failing_by_id_.try_emplace(group.id(), false); }

  // Groups are kept by id, since any of them may have been deleted or replaced by now. One whose change cannot be
  // stored must not keep the others from their turn, nor fill the broker's log.
  template <class Visit>
  void visit(Visit visit) {
    for (auto entry = failing_by_id_.begin(); entry != failing_by_id_.end();) {
      auto& [id, failing] = *entry;
      Kind* group = registry_.find<Kind>(id);
      try {
        if (group != nullptr) visit(*group);
        failing = false;
      } catch (const std::runtime_error& error) {
        if (!std::exchange(failing, true)) spdlog::error("group {}: {}", in_quotes(id), error.what());
      }
      entry = group != nullptr && group->has_deadlines() ? std::next(entry) : failing_by_id_.erase(entry);
    }
  }

 private:
  const GroupRegistry& registry_;
  std::map<std::string, bool> failing_by_id_;
};

}  // namespace broker
