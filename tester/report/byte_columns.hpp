// Kafka's bytes above the learner's, around the place where they part.
#pragma once

#include "tester/run/result.hpp"

namespace tester {

// Lines of at most about 100 characters; none if there are no bytes to set side by side.
std::vector<std::string> byte_columns(const Event& event, const Mismatch& mismatch);

}  // namespace tester
