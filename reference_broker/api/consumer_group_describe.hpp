// ConsumerGroupDescribe, v0-v1: a consumer group's epochs, and what each member owns and should own.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/group/group_registry.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

void serve_consumer_group_describe(ApiTable& apis, const GroupRegistry& groups, const Topics& topics);

}  // namespace broker
