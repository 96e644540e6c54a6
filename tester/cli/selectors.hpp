// The options that choose stages, which `test` and `explore` share.
#pragma once

#include "tester/cli/command.hpp"
#include "tester/workspace/progress.hpp"

namespace tester {

struct Selectors {
  bool all = false, passed = false;
  std::string through;
  std::vector<std::string> stages, extensions;

  // They point into this.
  std::vector<Option> options();

  bool is_empty() const { return !all && !passed && through.empty() && !names_stages(); }

  // In the course's order; every stage, if there is no selector. Throws RigError.
  std::vector<const Stage*> select(const Course& course, const Progress& progress) const;

  // As they were given: " --through segments".
  std::string as_arguments() const;

 private:
  bool names_stages() const { return !stages.empty() || !extensions.empty(); }
};

}  // namespace tester
