// The roster that an output keeps, so that a later run or a merge needs no --roster.
#pragma once

#include "tester/grade/roster/roster.hpp"

namespace tester {

// None if the output has none. Throws RigError if it is damaged.
std::optional<Roster> stored_roster(const fs::path& output);

// The output must have been claimed, since one that holds files and no run is refused.
void store_roster(const fs::path& output, const Roster& roster);

// For a merge that was given none: the output's own, or else the shards'. Throws RigError if these have several.
std::optional<Roster> roster_for_merge(const std::vector<fs::path>& shards, const fs::path& output);

}  // namespace tester
