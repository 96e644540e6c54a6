#include "reference_broker/fetch/fetch_failures.hpp"

namespace broker {

using protocol::ErrorCode;

std::optional<ErrorCode> FetchFailures::set_aside(const TopicHandle& topic, protocol::PartitionIndex index) const {
  const auto of_topic = set_aside_.find(topic);
  if (of_topic == set_aside_.end()) return std::nullopt;
  const auto found = of_topic->second.find(index);
  return found == of_topic->second.end() ? std::nullopt : std::optional(found->second);
}

ErrorCode FetchFailures::note(const TopicHandle& topic, protocol::PartitionIndex index, ErrorCode error) {
  const bool is_unknown = error == ErrorCode::unknown_topic_id || error == ErrorCode::unknown_topic_or_partition;
  if (is_unknown && !has_waited_) {
    if (set_aside_[topic].emplace(index, error).second) ++set_aside_count_;
    return error;
  }
  end_the_wait_ = true;
  // Its topic was deleted during the wait. Kafka turns an id into a name on arrival, so it is the name that it misses.
  return is_unknown ? ErrorCode::unknown_topic_or_partition : error;
}

}  // namespace broker
