// Kafka's bytes above the learner's, around the place where they part.
#pragma once

#include "tester/transcript/result.hpp"

namespace tester {

// Lines of at most `room` characters, if the wrong field fits that; none if there are no bytes to set side by side.
std::vector<std::string> byte_columns(const Event& event, const Mismatch& mismatch, std::size_t room);

}  // namespace tester
