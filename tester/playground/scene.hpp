// What `run` starts a broker on. It is always a case, so that it is seeded by the same code as a test.
#pragma once

#include "tester/identity/symbols.hpp"

namespace tester {

struct Scene {
  StageCases stage;
  std::size_t case_index = 0;

  const Case& chosen() const { return stage.cases.at(case_index); }
};

// Each topic is NAME or NAME:PARTITIONS. Throws RigError for one that Kafka would refuse.
Scene scene_of_topics(const std::vector<std::string>& topics);

// The result points into `course`. Throws RigError, with the nearest name.
Scene scene_of_case(const Course& course, const std::string& stage, const std::string& name);

}  // namespace tester
