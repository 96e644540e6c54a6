// The promises of the requests that administer topics and groups.
#pragma once

#include "tester/storm/history.hpp"

namespace tester::storms {

// Kafka's broker learns of a change a moment after its controller has answered. The client of this name asks only when
// the broker has caught up. What any other reads may be as old as the auditor's last reply.
constexpr const char* auditor_name = "auditor";

// The requests that create, grow, configure, describe and delete a topic, or configure a group, have one order. Each
// names one topic or group, and the storm has created all its topics itself. A ValidateOnly changes nothing.
Finding check_admin_order(const History& history);

// A topic's records are its own: they start at offset 0, stay while it grows, and never show in a later topic of its
// name. The auditor's fetches begin at offset 0.
Finding check_topic_records(const History& history);

}  // namespace tester::storms
