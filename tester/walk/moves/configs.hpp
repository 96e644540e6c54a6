// Moves that change and read the configs of topics and groups.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

// IncrementalAlterConfigs, and AlterConfigs, which deletes all that it does not set.
void edit_configs(Walk& walk, Chooser& choose);
void replace_configs(Walk& walk, Chooser& choose);

void describe_configs(Walk& walk, Chooser& choose);
void describe_all_configs(Walk& walk, Chooser& choose);
void list_config_resources(Walk& walk, Chooser& choose);

}  // namespace tester::walk
