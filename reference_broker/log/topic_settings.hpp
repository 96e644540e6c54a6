// Keeps each log's config in step with the settings of its topic.
#pragma once

#include "reference_broker/log/storage.hpp"
#include "reference_broker/metadata/configs.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

// Call it before other parts are added, so that they find the config in place. A log of no topic keeps its own.
void follow_topic_settings(Storage& storage, const Topics& topics, Configs& configs);

}  // namespace broker
