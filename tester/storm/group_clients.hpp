// What the members of many storms' groups send.
#pragma once

#include "tester/storm/storm.hpp"

namespace tester::storms {

constexpr const char* storm_join = "JoinGroup v9";
constexpr const char* storm_join_at_once = "JoinGroup v3";  // which needs no member id first
constexpr const char* storm_sync = "SyncGroup v3";
constexpr const char* storm_heartbeat = "Heartbeat v4";
constexpr const char* storm_leave = "LeaveGroup v5";
constexpr const char* storm_commit = "OffsetCommit v9";
constexpr const char* storm_offset_fetch = "OffsetFetch v7";
constexpr const char* storm_offset_delete = "OffsetDelete v0";
constexpr const char* storm_delete_groups = "DeleteGroups v2";
constexpr const char* storm_consumer_heartbeat = "ConsumerGroupHeartbeat v1";

// A timeout that no storm lasts for.
constexpr Millis long_timeout{300'000};

// How a member names itself. As it stands, it is a consumer that never joins.
struct Membership {
  std::string group;
  std::string id;
  Json instance;                 // null unless it is static
  std::int32_t generation = -1;  // in a consumer group, its epoch
};

// Of the kind that a client makes up.
std::string new_member_id(Dice& dice);

// The timeout is both of its timeouts, and the wish is its metadata.
Json join_body(const Membership& member, Millis timeout, const std::string& wish);

// A Heartbeat, or a SyncGroup that assigns nothing.
Json heartbeat_body(const Membership& member);
Json leave_body(const Membership& member);

// The offset is also written into the metadata, so that a mixture of two commits shows.
Json commit_body(const Membership& member, const TopicPartition& partition, protocol::Offset offset);

// The partitions are of one topic.
Json offset_fetch_body(const std::string& group, const std::vector<TopicPartition>& partitions);
Json offset_delete_body(const std::string& group, const TopicPartition& partition);
Json delete_group_body(const std::string& group);

// A ConsumerGroupHeartbeat that leaves all as before, and one that joins.
Json consumer_heartbeat_body(const Membership& member);
Json consumer_join_body(const Membership& member, Millis rebalance_timeout, const std::vector<std::string>& topics);

}  // namespace tester::storms
