// The few groups that a walk names again and again, as they should be after its steps so far.
#pragma once

#include "tester/walk/classic_group.hpp"
#include "tester/walk/consumer_group.hpp"

namespace tester::walk {

// One that commits offsets, unlike a share group.
struct ConsumingGroup {
  enum class Type { none, classic, consumer };

  bool exists() const { return type != Type::none; }
  bool has_members() const { return !classic.members.empty() || !consumer.members.empty(); }

  std::string id;  // "$group.a"
  Type type = Type::none;
  ClassicGroup classic;
  ConsumerGroup consumer;

  // What a restart brings back of a classic group. Empty if the lessons leave that open, or nothing is stored.
  std::optional<ClassicGroup> stored;

  // Those that were committed while it had no members. They alone show that a group without a record exists.
  PartitionsById offsets;

  // Brokers count generations and epochs in steps of their own. So a number is compared only with those of the same
  // series, which one group gave out without a break.
  std::string series;
};

struct ConsumingGroups {
  // Mostly the first, so that one group has a long history.
  ConsumingGroup& pick(Chooser& choose) { return pool[choose.among({0, 0, 0, 0, 1, 1, 2})]; }

  std::vector<ConsumingGroup> pool{{.id = "$group.a"}, {.id = "$group.b"}, {.id = "$group.c"}};
  bool is_coordinator_found = false;
  bool is_coordinator_loaded = false;

  // Kafka's readers see only what is in its log, and some changes get there after the reply that led to them.
  bool are_writes_in_flight = false;
};

}  // namespace tester::walk
