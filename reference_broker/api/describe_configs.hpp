// DescribeConfigs, versions 1 to 4: each config's value in force, and where it comes from. ListConfigResources,
// versions 0 and 1: what has configs.
#pragma once

#include "protocol/messages/describe_configs.hpp"
#include "protocol/messages/list_config_resources.hpp"
#include "reference_broker/metadata/configs.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

protocol::DescribeConfigsResponse answer_describe_configs(const Topics& topics, const Configs& configs,
                                                          const Settings& settings,
                                                          const protocol::DescribeConfigsRequest& request);

protocol::ListConfigResourcesResponse answer_list_config_resources(const Topics& topics, const Configs& configs,
                                                                   protocol::NodeId node,
                                                                   const protocol::ListConfigResourcesRequest& request,
                                                                   protocol::Version version);

}  // namespace broker
