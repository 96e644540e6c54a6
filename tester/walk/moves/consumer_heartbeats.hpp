// The steps with ConsumerGroupHeartbeat that the moves of a consumer group's members are made of.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

// For these fields of a reply. An epoch must repeat, and be new, where Kafka's does within the group's series. Without
// a group it may be any.
Json rule_for_epochs(const Json& fields, const ConsumingGroup* group);

Json as_topic_names(const ConsumerMember& member);
Json as_topic_partitions(const Owned& owned);

// Sends `fields` in the member's name, and in its epoch unless they have another. The group must accept it.
Json& send_accepted_heartbeat(Walk& walk, ConsumingGroup& group, ConsumerMember& member, const Json& fields,
                              const Owned& owned, int version = 1);

// Kafka matches a regex after it has replied, and takes several epochs for that. So the member heartbeats until it has
// all that it can get, which must include a partition that only a new match brings.
void heartbeat_until_matched(Walk& walk, ConsumingGroup& group, ConsumerMember& member);

// Adds a heartbeat if a broker may have put off the new target until then. False if no member can send one.
bool bring_target_up_to_date(Walk& walk, ConsumingGroup& group);

}  // namespace tester::walk
