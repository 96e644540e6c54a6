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

// The case's own settings, and Kafka's least session timeout if the case sends a shorter one that the broker lets in.
UnmetSettings unmet_needs(const StageCases& stage, const Case& each, const Json& described);

// False if unmet_needs is empty whatever the broker says.
bool has_needs(const StageCases& stage, const Case& each);

// The settings that the stage was recorded without, and that the broker has moved from Kafka's defaults.
UnmetSettings moved_defaults(const Json& recorded, const Json& described);

// "it needs the broker setting num.partitions=2"
std::string needs_text(const UnmetSettings& settings);
bool is_needs_text(std::string_view message);

// True of a setting that the broker has, and that is only the default of a group's config.
bool groups_can_override(const UnmetSetting& setting);

// Gives the case's groups those configs as their own, so that the case is judged as it was recorded.
Case with_group_overrides(Case each, const UnmetSettings& settings);

}  // namespace tester
