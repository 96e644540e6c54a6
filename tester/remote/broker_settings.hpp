// The settings with which a running broker differs from the Kafka that was recorded.
#pragma once

#include "tester/course/cases.hpp"

namespace tester {

struct UnmetSetting {
  std::string key;
  std::string recorded;
  std::optional<std::string> actual;  // empty if the broker does not say
};

using UnmetSettings = std::vector<UnmetSetting>;

// Those of `recorded` that a reply to DescribeConfigs does not show.
UnmetSettings unmet_settings(const Json& recorded, const Json& described);

// "it needs the broker setting num.partitions=2"
std::string needs_text(const UnmetSettings& settings);

// Some settings are only defaults, which a group may override. This gives the case's groups such configs of their own,
// so that the case is judged as it was recorded.
Case with_group_overrides(Case each, const UnmetSettings& settings);

}  // namespace tester
