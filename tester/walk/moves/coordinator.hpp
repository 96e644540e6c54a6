// What all moves on groups need of the coordinator, and the moves that find it and restart it.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

// As a session or rebalance timeout, it is longer than any walk.
constexpr int endless_timeout_ms = 900'000;

constexpr int shortest_session_ms = 50;
constexpr int most_offset_metadata_bytes = 20;

// COORDINATOR_LOAD_IN_PROGRESS, COORDINATOR_NOT_AVAILABLE and NOT_COORDINATOR.
inline Json errors_while_loading() { return {14, 15, 16}; }

// The settings and rules of a theme with groups.
void prepare_coordinator(Walk& walk);

// The same, and fixed names for the topics, so that a member's metadata can spell them and a regex can match them.
void prepare_for_members(Walk& walk);

// Adds a request that the coordinator answers, after the steps that it takes to have one.
Json& ask_group_coordinator(Walk& walk, const std::string& api, int version, Json body,
                            const std::string& connection = "main");

// Asks for all offsets of all groups.
Json& fetch_stable_offsets(Walk& walk);

// Before a request that only reads, and before a restart.
void let_group_writes_land(Walk& walk);

// A group without members takes the type of whoever joins it. False if it may not.
bool give_type(Walk& walk, ConsumingGroup& group, ConsumingGroup::Type type);

// A text as a nullable field has it.
inline Json null_if_empty(const std::string& text) { return text.empty() ? Json() : Json(text); }

void find_coordinator(Walk& walk, Chooser& choose);
void restart_coordinator(Walk& walk, Chooser& choose);

}  // namespace tester::walk
