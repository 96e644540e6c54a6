// The steps that follow from a change in a classic group: the replies that it releases, and the waits for Kafka.
#pragma once

#include "protocol/codes.hpp"
#include "tester/walk/moves/senders.hpp"

namespace tester::walk {

// For the step that gets a JoinGroup's reply without an error. It binds the member's id, if that is new.
void take_join_reply(Walk& walk, const ConsumingGroup& group, ClassicMember& member, Json& step);

// Takes the replies to all SyncGroups that wait.
void await_syncs(Walk& walk, ClassicGroup& group);

// Takes the replies to all JoinGroups that wait. `last_join` is the step that ended the round, if a JoinGroup did.
void complete_round(Walk& walk, ConsumingGroup& group, Json* last_join = nullptr);

// Call the first for each member that a step removes, and then the second. Both come after that step.
void note_removed(Walk& walk, ClassicGroup& group, const std::string& client_id);
void rebalance_after_removal(Walk& walk, ConsumingGroup& group);

// Repeats a Heartbeat until it gets this error, which shows that something else has happened.
void heartbeat_until(Walk& walk, const ConsumingGroup& group, const ClassicSender& sender, protocol::ErrorCode error);

}  // namespace tester::walk
