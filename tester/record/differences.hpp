// Every field in which a recording of Kafka differs from a stage's fixtures. The judge stops at the first.
#pragma once

#include "tester/record/derive.hpp"

namespace tester {

struct Difference {
  std::string case_name;
  std::size_t step = 0;
  std::string subject;    // the API of the reply, or "disk"
  std::string field;      // "Topics[$topic.orders].ErrorCode"
  std::string rule_path;  // "Topics.ErrorCode"; empty unless it is a field of the reply
  std::string before;     // in the fixture
  std::string now;        // in the recording
  bool fails = false;     // it alone would fail a broker: no rule allows it
};

// `folder` holds a recording of these cases under `seed`. Which Kafka the fixtures name is no difference.
std::vector<Difference> find_differences(const StageCases& stage, const Fixtures& fixtures, const fs::path& folder,
                                         Seed seed);

}  // namespace tester
