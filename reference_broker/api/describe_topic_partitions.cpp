#include "reference_broker/api/describe_topic_partitions.hpp"

namespace broker {

std::set<std::string> names_to_describe(const Topics& topics, const protocol::DescribeTopicPartitionsRequest& request) {
  std::set<std::string> names;
  for (const auto& wanted : request.topics) names.insert(wanted.name);
  if (names.empty()) {
    for (const auto& entry : topics.by_name()) names.insert(entry.first);
  }
  return names;
}

protocol::DescribeTopicPartitionsResponse describe_topic_partitions(
    const Topics& topics, const protocol::DescribeTopicPartitionsRequest& request) {
  protocol::DescribeTopicPartitionsResponse response;
  for (const std::string& name : names_to_describe(topics, request)) {
    const Topic* topic = topics.find(name);
    response.topics.push_back(topic == nullptr ? description_of_missing(name)
                                               : description_of(*topic, topic->partitions));
  }
  return response;
}

}  // namespace broker
