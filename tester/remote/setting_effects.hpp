// What a setting can explain. A case that fails on a broker with other settings than the recorded ones is excused only
// if its failure is what one of those differences would cause.
#pragma once

#include "tester/remote/broker_settings.hpp"
#include "tester/transcript/result.hpp"

namespace tester {

// Those that explain how the case failed.
UnmetSettings explaining_failure(UnmetSettings settings, const CaseResult& failed);

// Those that explain why the broker found the configs of the case's groups invalid.
UnmetSettings explaining_refused_configs(const UnmetSettings& settings, const Case& each);

// False for a setting of whose effects nothing is known here, and which therefore excuses nothing.
bool has_known_effects(std::string_view key);

}  // namespace tester
