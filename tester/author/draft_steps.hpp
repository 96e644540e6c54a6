// Turns captured exchanges, which overlap in time, into steps that give the same replies whenever they are played.
#pragma once

#include "tester/author/draft_body.hpp"

namespace tester {

constexpr std::size_t max_drafted_steps = 1'000;

// Appends to `steps`, which is the list that `bodies` was given. Throws RigError if there would be too many.
void draft_steps(const CapturedTraffic& traffic, BodyDrafter& bodies, Json& steps);

}  // namespace tester
