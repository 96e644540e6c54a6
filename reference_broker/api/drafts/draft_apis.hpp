// First drafts of three APIs. Each handles a little more at every stage, until a finished one takes its place.
#pragma once

#include "reference_broker/api/api.hpp"

namespace broker {

std::vector<Api> draft_apis();

}  // namespace broker
