// Describes this one broker, and the topics that the request names, or all of them.
#include "reference_broker/api/metadata.hpp"

#include <algorithm>
#include <set>

#include "reference_broker/api/authorized_operations.hpp"

namespace broker {
namespace {

using MetadataTopic = protocol::MetadataResponse::MetadataResponseTopic;
using MetadataWishes = std::vector<protocol::MetadataRequest::MetadataRequestTopic>;

MetadataTopic metadata_of(const Topic& topic) {
  MetadataTopic described{.name = topic.name, .topic_id = topic.id, .is_internal = is_internal_topic(topic.name)};
  for (const Partition& partition : topic.partitions) {
    described.partitions.push_back({.partition_index = partition.index,
                                    .leader_id = partition.leader,
                                    .leader_epoch = partition.leader_epoch,
                                    .replica_nodes = partition.replicas,
                                    .isr_nodes = partition.in_sync_replicas});
  }
  return described;
}

MetadataTopic metadata_by_name(const Topics& topics, const std::string& name) {
  if (const Topic* topic = topics.find(name)) return metadata_of(*topic);
  if (!is_legal_topic_name(name)) return {.error_code = protocol::ErrorCode::invalid_topic_exception, .name = name};
  return {.error_code = protocol::ErrorCode::unknown_topic_or_partition,
          .name = name,
          .is_internal = is_internal_topic(name)};
}

MetadataTopic metadata_by_id(const Topics& topics, const protocol::TopicId& id) {
  if (const Topic* topic = topics.find(id)) return metadata_of(*topic);
  return {.error_code = protocol::ErrorCode::unknown_topic_id, .name = std::nullopt, .topic_id = id};
}

// A topic that is named twice is described once. If any topic is asked for by id, the names are passed over.
std::vector<MetadataTopic> metadata_of_wishes(const Topics& topics, const MetadataWishes& wishes) {
  std::set<protocol::TopicId> ids;
  std::set<std::string> names;
  for (const auto& wish : wishes) {
    if (!wish.topic_id.is_zero()) ids.insert(wish.topic_id);
    names.insert(wish.name.value_or(""));
  }
  std::vector<MetadataTopic> described;
  for (const protocol::TopicId& id : ids) described.push_back(metadata_by_id(topics, id));
  if (!ids.empty()) return described;
  for (const std::string& name : names) described.push_back(metadata_by_name(topics, name));
  return described;
}

protocol::MetadataResponse refuse_metadata(const MetadataWishes& wishes) {
  protocol::MetadataResponse response;
  for (const auto& wish : wishes) {
    response.topics.push_back({protocol::ErrorCode::invalid_request, wish.name.value_or(""), wish.topic_id});
  }
  return response;
}

}  // namespace

protocol::MetadataResponse answer_metadata(const Cluster& cluster, const protocol::MetadataRequest& request,
                                           const RequestContext& context) {
  // Versions 10 and 11 have a field for the id, but Kafka learned to look it up only in 12.
  constexpr protocol::Version first_with_lookup_by_id = 12;
  const auto asks_by_id = [](const auto& wish) { return !wish.name || !wish.topic_id.is_zero(); };
  if (context.version() < first_with_lookup_by_id && request.topics &&
      std::ranges::any_of(*request.topics, asks_by_id)) {
    return refuse_metadata(*request.topics);
  }

  const Listener& listener = *context.listener;
  protocol::MetadataResponse response{.cluster_id = cluster.id, .controller_id = listener.node_id};
  response.brokers.push_back({listener.node_id, listener.advertised.host, listener.advertised.port, listener.rack});
  // Null asks for every topic, and an empty list for none. Version 0 has no null, so there empty means every one.
  if (!request.topics || (context.version() == 0 && request.topics->empty())) {
    for (const auto& [name, topic] : cluster.topics.by_name()) response.topics.push_back(metadata_of(topic));
  } else {
    response.topics = metadata_of_wishes(cluster.topics, *request.topics);
  }

  if (request.include_cluster_authorized_operations) response.cluster_authorized_operations = all_cluster_operations;
  for (MetadataTopic& topic : response.topics) {
    if (request.include_topic_authorized_operations && topic.name)
      topic.topic_authorized_operations = all_topic_operations;
  }
  return response;
}

}  // namespace broker
