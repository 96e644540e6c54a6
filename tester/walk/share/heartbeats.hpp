// Moves in which members join a share group, stay in it and leave it.
//
// After each move the group has every partition that a member subscribes to. Kafka needs a few heartbeats for that.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk::share {

// It joins if it is not in the group.
void send_heartbeat(Walk& walk, Chooser& choose);
void send_bad_heartbeat(Walk& walk, Chooser& choose);
void leave_group(Walk& walk, Chooser& choose);
void describe_groups(Walk& walk, Chooser& choose);

// A request that is repeated while Kafka's coordinators load. The first one of a walk follows a FindCoordinator.
Json& ask_coordinator(Walk& walk, const std::string& api, int version, Json body);

// The member adds the topic to its own, and joins if it must. It adds no step if the group is full.
void subscribe(Walk& walk, Group& group, Member& member, Topic& topic);
void leave(Walk& walk, Group& group, Member& member);

// Call it once topics have been created, grown or deleted.
void follow_topics(Walk& walk, Group& group);

}  // namespace tester::walk::share
