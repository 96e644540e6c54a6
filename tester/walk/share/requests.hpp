// The steps that the moves of a share session are made of.
#pragma once

#include "tester/walk/share/takings.hpp"

namespace tester::walk::share {

constexpr std::int32_t open_epoch = 0;
constexpr std::int32_t final_epoch = -1;
constexpr std::int32_t time_to_load_ms = 8'000;

// Of either API.
int draw_version(const Walk& walk, Chooser& choose);

// The ids and the epoch of the member's next request, which this counts. Without a session, the request opens one.
Json next_in_session(const Group& group, Member& member);

// The fields with which a ShareFetch gets these takings, and is answered at once.
Json fetching(const Takings& takings);

Json naming_partitions(const PartitionIds& partitions);

// Makes this step, which opens a session on that partition alone, wait until Kafka has loaded it.
void load_by(Json& step, Group& group, const PartitionId& key);

// Has the group's scout do that for each partition that exists and is not loaded.
void load(Walk& walk, Group& group, const PartitionIds& partitions);

// Opens a session with no partitions, unless the member has one.
void ensure_session(Walk& walk, Group& group, Member& member);

// Closes or resets the member's connection, and waits until the broker has noticed.
void drop_connection(Walk& walk, const Group& group, Member& member, bool is_reset = false);

}  // namespace tester::walk::share
