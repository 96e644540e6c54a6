// A kind of walk: the moves that it is drawn from. themes/<name>.cpp defines `Theme <name>_theme()`, and the build
// finds it.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

struct MoveKind {
  MoveFunction make = nullptr;
  std::string needs;  // the stage that teaches its plainest form, if that is not the theme's
  int weight = 1;     // in an opening or a closing, how many times it is made
};

struct Theme {
  std::string name;   // of its cases: "walk-records"
  std::string shows;  // likewise
  std::string needs;  // a stage
  void (*prepare)(Walk&) =
      nullptr;                    // gives the settings and rules that its moves rely on, which shrinking leaves alone
  std::vector<MoveKind> opening;  // these add no step, but seed the broker
  std::vector<MoveKind> moves;
  std::vector<MoveKind> closing;  // these read back what the walk has left
};

std::vector<Theme> all_themes();

}  // namespace tester::walk
