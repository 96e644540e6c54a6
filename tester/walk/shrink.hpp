// Makes a failed walk as short and as plain as it can be while it still fails.
#pragma once

#include <functional>

#include "tester/walk/plan.hpp"

namespace tester::walk {

struct FailedPlan {
  Plan plan;
  std::size_t step = 0;  // the one that fails
};

// Plays a walk, and gives the step that fails, if one does.
using Trial = std::function<std::optional<std::size_t>(const WrittenWalk&)>;

// It takes out moves, then entries of their requests, and then makes their other choices plain. It never edits a step,
// since the generator alone knows which steps have one right answer. It ends early once `may_go_on` is false.
FailedPlan shrink(FailedPlan failed, const Syllabus& syllabus, const Trial& trial,
                  const std::function<bool()>& may_go_on);

}  // namespace tester::walk
