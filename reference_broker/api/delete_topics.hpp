// DeleteTopics, versions 1 to 6; the last also takes ids. The name is free again by the time of the reply.
#pragma once

#include "protocol/messages/delete_topics.hpp"
#include "reference_broker/metadata/controller.hpp"

namespace broker {

// `enabled` is the setting delete.topic.enable.
protocol::DeleteTopicsResponse answer_delete_topics(const Topics& topics, Controller& controller, bool enabled,
                                                    const protocol::DeleteTopicsRequest& request,
                                                    protocol::Version version);

// Removes a deleted topic's directories. The metadata log has the last word, so a failure here is only logged.
void remove_logs_of(const Topic& topic);

}  // namespace broker
