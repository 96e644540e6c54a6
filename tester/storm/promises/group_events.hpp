// What the operations of a group's members say, in words that suit both protocols.
#pragma once

#include <set>

#include "protocol/codes.hpp"
#include "tester/storm/history.hpp"

namespace tester::storms {

constexpr std::int32_t joining_epoch = 0;
constexpr std::int32_t leaving_epoch = -1;
constexpr std::int32_t stepping_out_epoch = -2;

// The first error anywhere in its reply.
protocol::ErrorCode reply_error(const Operation& operation);
bool has_succeeded(const Operation& operation);

// A coordinator that is still loading does nothing, and the client tries again.
bool means_not_ready(protocol::ErrorCode error);

// Who speaks in a request, or is removed by it.
struct Speaker {
  std::string group;
  std::string id;        // for a JoinGroup without one, the one that it was given
  std::string instance;  // empty unless it is static

  // What a member stays known by when another process takes its place.
  const std::string& seat() const { return instance.empty() ? id : instance; }
};

// Empty if it is no member's request. A LeaveGroup must name one member.
std::optional<Speaker> speaker_of(const Operation& operation);

// Whether it asks for a new place in a group, or to give one up.
bool is_arrival(const Operation& operation);
bool is_departure(const Operation& operation);

// A list by topic id, as ConsumerGroupHeartbeat has them.
std::set<TopicPartition> partitions_listed(const Json& topics, const History& history);

}  // namespace tester::storms
