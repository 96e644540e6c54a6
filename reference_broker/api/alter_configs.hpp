// IncrementalAlterConfigs, versions 0 and 1, changes the keys that it names. AlterConfigs, versions 0 to 2, is older:
// it replaces all of a resource's configs. In both, each resource succeeds or fails alone.
#pragma once

#include "protocol/messages/alter_configs.hpp"
#include "protocol/messages/incremental_alter_configs.hpp"
#include "reference_broker/metadata/controller.hpp"

namespace broker {

protocol::IncrementalAlterConfigsResponse answer_alter_configs(const Topics& topics, const Configs& configs,
                                                               Controller& controller,
                                                               const protocol::IncrementalAlterConfigsRequest& request);

protocol::AlterConfigsResponse answer_alter_configs(const Topics& topics, const Configs& configs,
                                                    Controller& controller,
                                                    const protocol::AlterConfigsRequest& request);

}  // namespace broker
