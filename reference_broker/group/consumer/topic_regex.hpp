// Subscriptions by regular expression. Kafka specifies RE2's syntax, whose matching takes time in proportion to the
// text: no client can stall the broker with a pattern that backtracks.
#pragma once

#include "reference_broker/group/consuming_group.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

// Of a compiled pattern. `(a{1000}){1000}` is short, but only as text.
constexpr std::int64_t max_regex_memory_bytes = 1 << 20;

// Empty if the pattern is good; otherwise the reason, for the client.
std::optional<std::string> validate_regex(const std::string& pattern);

// The pattern must match the whole name.
TopicNames topics_matching(const std::string& pattern, const Topics& topics);

}  // namespace broker
