// A walk as the list of its moves and their choices, from which its case is written.
#pragma once

#include "tester/walk/theme.hpp"

namespace tester::walk {

struct Move {
  MoveFunction make = nullptr;
  Choices choices;
};

struct Plan {
  const Theme* theme = nullptr;
  std::vector<Move> moves;
};

// With about this many steps. The same theme, stages and seed give the same plan.
Plan draw_plan(const Theme& theme, const Syllabus& syllabus, Seed seed, std::size_t steps);

struct WrittenWalk {
  Json file;                              // a whole cases.yml, with one case
  std::vector<std::size_t> last_step_of;  // each move; that of the move before, if it adds none

  std::size_t steps() const { return file["cases"][0].value("steps", Json::array()).size(); }
};

WrittenWalk write_walk(Plan plan, const Syllabus& syllabus, std::size_t most_steps = SIZE_MAX);

}  // namespace tester::walk
