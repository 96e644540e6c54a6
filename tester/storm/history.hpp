// All that the clients of a storm sent and were told. A checker is a pure function of it.
#pragma once

#include <deque>
#include <map>

#include "protocol/types.hpp"
#include "tester/course/step.hpp"
#include "tester/transcript/broken_promise.hpp"

namespace tester::storms {

constexpr Micros never = Micros::max();

// One request. Without a reply it may or may not have taken effect.
//
// `sent` is read from the clock before the first byte is written, and `answered` after the last one is read. So the
// broker did its work between the two, however slow anybody was. No two readings in a storm are equal.
struct Operation {
  std::size_t number = 0;  // from 1
  std::string client;
  std::size_t connection = 0;  // from 1. A client that connects again gets a new number
  VersionedApi api;
  Json request;  // decoded, so with every field of its version
  Json reply;    // null if none came
  Micros sent{};
  Micros answered = never;
  Micros ended = never;    // when it was answered, or its client stopped waiting
  Micros may_wait{};       // how long the broker may hold it before the reply timeout begins
  bool timed_out = false;  // which ended the storm

  bool is(protocol::ApiKey key) const { return api.key() == key; }
  bool is_answered() const { return answered != never; }
  bool expects_reply() const { return !is(protocol::ApiKey::produce) || request.at("Acks") != 0; }

  // Only then is it certain which of the two the broker saw first.
  bool precedes(const Operation& other) const { return answered < other.sent; }

  // "#17"
  std::string name() const { return "#" + std::to_string(number); }
};

struct TopicPartition {
  std::string topic;
  std::int32_t index = 0;

  bool operator==(const TopicPartition& other) const = default;
  bool operator<(const TopicPartition& other) const {
    return std::tie(topic, index) < std::tie(other.topic, other.index);
  }

  // `"amber-otter" partition 0`
  std::string name() const { return "\"" + topic + "\" partition " + std::to_string(index); }
};

// It may be of a storm that was broken off, so a checker cannot count on any request having been sent or answered.
struct History {
  std::deque<Operation> operations;  // in the order of sending
  std::vector<StormMark> marks;
  Micros reply_timeout{};
  std::map<std::string, std::string> topic_names;          // by id
  std::map<TopicPartition, protocol::Offset> seeded_ends;  // of the logs that were not empty when the storm began
};

// A promise that the broker did not keep.
struct Breach {
  std::string promise;                  // a whole sentence, which is the same whenever this promise is broken
  std::string how;                      // starts in lower case and has no full stop, as a case's message does
  std::vector<const Operation*> proof;  // as few as will do, in any order. Nulls and repeats are dropped
};

// Empty if every promise was kept.
using Finding = std::optional<Breach>;

}  // namespace tester::storms
