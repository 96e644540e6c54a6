// The topics and groups that a case may bring into being on a running broker. No others are ever changed.
#pragma once

#include "tester/identity/symbols.hpp"

namespace tester {

// Each is a list of names.
Json own_topics(const Symbols& symbols);
Json own_groups(const Symbols& symbols);

}  // namespace tester
